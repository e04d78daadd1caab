import * as z from "zod/mini";
import { VoteBody } from "./class-http.ts";
import { ClassRole, ClassView, RosterRow, Seat } from "./classroom.ts";
import { RefusalCode } from "./errors.ts";
import { Transition, View } from "./game.ts";
import { CommandId, Count } from "./http.ts";

const game = z.string();
const classCode = z.string();
const token = z.optional(z.string());

export const ClientMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    game,
    token,
    since: z.optional(Count),
    sinceTime: z.optional(z.number()),
  }),
  z.object({ type: z.literal("command"), game, id: CommandId, input: z.string(), after: z.optional(Count) }),
  z.object({ type: z.literal("leave"), game }),
  z.object({ type: z.literal("ping") }),
  z.object({ type: z.literal("join_class"), class: classCode, token }),
  z.extend(VoteBody, { type: z.literal("vote"), class: classCode }),
  z.object({ type: z.literal("leave_class"), class: classCode }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

export const ServerMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("joined"),
    game,
    role: z.enum(["player", "spectator"]),
    seq: z.int(),
    spectators: z.int(),
    build: z.string(),
    /** For a player: the most characters that an entry may have. */
    maxInput: z.optional(z.int()),
    /** Set for a game made by `crowsnest run`. */
    program: z.optional(z.boolean()),
  }),
  z.extend(View, { type: z.literal("snapshot") }),
  Transition,
  z.object({ type: z.literal("next"), game, next: z.string() }),
  /** To players: the bot has started, changed its pace, or been stopped (null). */
  z.object({ type: z.literal("bot"), game, pace: z.nullable(z.int()) }),
  /** Of a program's game: whether `crowsnest run` is still joined as its player. */
  z.object({ type: z.literal("run"), game, running: z.boolean() }),
  z.object({ type: z.literal("ack"), game, id: z.string(), seq: z.int() }),
  z.object({
    type: z.literal("error"),
    code: RefusalCode,
    message: z.string(),
    game: z.optional(game),
    id: z.optional(z.string()),
    class: z.optional(classCode),
    ballot: z.optional(z.string()),
  }),
  z.object({ type: z.literal("audience"), game, spectators: z.int() }),
  z.object({ type: z.literal("pong") }),
  z.object({
    type: z.literal("class_joined"),
    class: classCode,
    role: ClassRole,
    /** The server's clock, against which `closesAt` counts down. */
    time: z.int(),
    build: z.string(),
  }),
  z.extend(ClassView, { type: z.literal("class") }),
  z.object({
    type: z.literal("roster"),
    class: classCode,
    /** True: `rows` is everyone. False: each row replaces the one with its id. */
    full: z.boolean(),
    rows: z.array(RosterRow),
    gone: z.array(z.string()),
  }),
  z.extend(Seat, { type: z.literal("seat"), class: classCode }),
  z.extend(VoteBody, { type: z.literal("voted"), class: classCode }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;

export type FromClient<Type> = Extract<ClientMessage, { type: Type }>;
export type FromServer<Type> = Extract<ServerMessage, { type: Type }>;
