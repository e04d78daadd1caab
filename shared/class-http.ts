// The bodies of a class's requests, and of the answers that are not views.

import * as z from "zod/mini";
import { MAX_NUMBER_LENGTH, MAX_TYPED_LENGTH } from "./class-limits.ts";
import { ClassSettings, Mode, Progress } from "./classroom.ts";
import { ChosenRules, Kind } from "./game.ts";
import { Count } from "./http.ts";
import { MapSource } from "./maps.ts";
import { Presentation } from "./presenting.ts";

const VoteSeconds = z.nullable(z.int().check(z.gte(1), z.lte(600)));
const TypedName = z.string().check(z.maxLength(MAX_TYPED_LENGTH));
const StudentNumber = z
  .string()
  .check(
    z.trim(),
    z.maxLength(MAX_NUMBER_LENGTH, `a student number is limited to ${MAX_NUMBER_LENGTH} characters.`),
    z.regex(
      /^[A-Za-z0-9][\w .@/-]*$/,
      "a student number starts with A to Z or 0 to 9, and may also hold spaces and . _ @ / -",
    ),
  );
const ShortText = z.string().check(z.maxLength(64));

export const NewClassBody = z.object({});

export const SettingsBody = z.partial(ClassSettings);
export type SettingsBody = z.infer<typeof SettingsBody>;

export const NewStudentBody = z.object({
  name: z.optional(TypedName),
  number: z.optional(StudentNumber),
  /** Random and secret. A join that is sent again with it gets the same seat. */
  attempt: z.optional(z.string().check(z.minLength(16), z.maxLength(64))),
  /** Asks to be refused if a seat has this number already. */
  unlessNumberTaken: z.optional(z.boolean()),
});
export type NewStudentBody = z.infer<typeof NewStudentBody>;

export const RenameBody = z.object({ name: TypedName });
/** A null number takes it away. */
export const StudentChangeBody = z.partial(z.extend(RenameBody, { number: z.nullable(StudentNumber) }));
export type StudentChangeBody = z.infer<typeof StudentChangeBody>;
export const NumberBody = z.object({ number: StudentNumber });

export const NewRoundBody = z.object({
  mode: Mode,
  kind: Kind,
  /** Every mode but a lab needs one. */
  map: z.optional(MapSource),
  /** Of a lab: the one part of the assignment that it is about. */
  part: z.optional(z.int()),
  shots: z.optional(Count),
  rules: z.optional(ChosenRules),
  shuffle: z.optional(z.boolean()),
  strict: z.optional(z.boolean()),
  /** Null closes turns on the host's word alone. */
  voteSeconds: z.optional(VoteSeconds),
});
export type NewRoundBody = z.infer<typeof NewRoundBody>;

export const RoundChangeBody = z.partial(
  z.object({
    covered: z.boolean(),
    spotlight: z.nullable(ShortText),
    voteSeconds: VoteSeconds,
    ...Presentation.shape,
  }),
);
export type RoundChangeBody = z.infer<typeof RoundChangeBody>;

export const CloseBallotBody = z.object({ ballot: ShortText });
export const ReachedBody = z.object({ socketBlocked: z.optional(z.boolean()) });

export const VoteBody = z.object({ ballot: ShortText, choice: ShortText });
export type VoteBody = z.infer<typeof VoteBody>;

export const ClassAccess = z.object({ code: z.string(), token: z.string() });
export type ClassAccess = z.infer<typeof ClassAccess>;

export const ClassList = z.object({
  classes: z.array(
    z.object({
      code: z.string(),
      title: z.nullable(z.string()),
      lesson: z.nullable(z.string()),
      createdAt: z.int(),
      students: z.int(),
    }),
  ),
  /** The codes of classes that are stored and cannot be read. */
  damaged: z.optional(z.array(z.string())),
});
export type ClassList = z.infer<typeof ClassList>;

export const NewStudent = z.object({
  id: z.string(),
  name: z.string(),
  token: z.string(),
  /** Why they do not have the name that they typed. */
  notice: z.optional(z.string()),
});
export type NewStudent = z.infer<typeof NewStudent>;

/** The two ways to take a seat to another device. */
export const SeatKeys = z.object({ token: z.string(), code: z.string() });
export type SeatKeys = z.infer<typeof SeatKeys>;

export const SeatCodeBody = z.object({ code: ShortText });

export const NewRound = z.object({ round: z.int(), warning: z.optional(z.string()) });
export type NewRound = z.infer<typeof NewRound>;

const GameSummary = z.object({ game: z.string(), progress: Progress });

/** What came of one round, for the host. */
export const RoundRecord = z.object({
  round: z.int(),
  /** The games that the room watched, oldest first. */
  games: z.array(GameSummary),
  /** The last of them that was won or lost, or else the last. */
  result: z.nullable(z.string()),
  /** A race's standings, best first. */
  standings: z.array(
    z.extend(GameSummary, {
      id: z.string(),
      name: z.string(),
      number: z.optional(z.string()),
      place: z.nullable(z.int()),
    }),
  ),
});
export type RoundRecord = z.infer<typeof RoundRecord>;
