// What the host, the projector and a student are shown of a class.

import * as z from "zod/mini";
import { MAX_TITLE_LENGTH } from "./class-limits.ts";
import { MapError } from "./errors.ts";
import { Change, HouseRules, Kind, Reason, Status } from "./game.ts";
import { LabProgress, LabTally } from "./lab.ts";
import { LessonNotes, LessonView } from "./lesson.ts";
import { Presentation } from "./presenting.ts";
import { QuestionView } from "./questions.ts";

export const Mode = z.enum(["demo", "crowd", "race", "lab"]);
export type Mode = z.infer<typeof Mode>;

export const ClassRole = z.enum(["host", "student", "projector"]);
export type ClassRole = z.infer<typeof ClassRole>;

export const ClassSettings = z.object({
  locked: z.boolean(),
  frozen: z.boolean(),
  typedNames: z.boolean(),
  askNumber: z.boolean(),
  hints: z.boolean(),
  /** The projector shows nothing. */
  blank: z.boolean(),
  title: z.nullable(
    z.string().check(z.maxLength(MAX_TITLE_LENGTH, `a title is limited to ${MAX_TITLE_LENGTH} characters.`)),
  ),
  /** The host's choice of address for the QR code; null leaves it to the server. */
  baseUrl: z.nullable(z.url({ protocol: /^https?$/ }).check(z.maxLength(200))),
});
export type ClassSettings = z.infer<typeof ClassSettings>;

/** Choices and their counts, most chosen first. */
export const Tally = z.array(z.tuple([z.string(), z.int()]));
export type Tally = z.infer<typeof Tally>;

const Purpose = z.enum(["vote", "prediction"]);

/** A vote's choices are entries: `"2 3"`, or `n`, `e`, `s`, `w` and `wait`. A prediction's are its `options`, or else squares. */
export const BallotView = z.object({
  id: z.string(),
  purpose: Purpose,
  entry: z.optional(z.string()),
  options: z.optional(z.array(z.string())),
  /** The game's `seq` when the ballot opened. */
  after: z.int(),
  /** Set by a turn's first vote, where the round has a timer. */
  closesAt: z.nullable(z.int()),
  answers: z.int(),
  /**
   * The tally of a crowd's turn, of which students get only the leading choices. A question has one only while it is
   * `closed`.
   */
  tally: z.optional(Tally),
  question: z.optional(QuestionView),
  /** The prediction takes no answers, and is yet to be revealed. */
  closed: z.optional(z.boolean()),
  /** The tally of the first asking, once the prediction is asked again. `answers` then counts the new ones. */
  first: z.optional(Tally),
});
export type BallotView = z.infer<typeof BallotView>;

export const BallotResult = z.object({
  id: z.string(),
  purpose: Purpose,
  entry: z.string(),
  tally: Tally,
  /** The choices that shared the lead, if chance picked among them. */
  tied: z.array(z.string()),
  /** The option that came true. Predictions only. */
  answer: z.optional(z.string()),
  question: z.optional(QuestionView),
  options: z.optional(z.array(z.string())),
  /** The tally of the first asking, if there was a second. */
  first: z.optional(Tally),
  /** What is wrong with an `error` question's file. */
  error: z.optional(MapError),
  /** The game's `seq` when the ballot opened, and once the entry had been played. */
  after: z.int(),
  seq: z.int(),
  message: z.string(),
  /** Set for a crowd's turn whose votes were counted, but which the host's next action overtook. */
  unplayed: z.optional(z.literal(true)),
});
export type BallotResult = z.infer<typeof BallotResult>;

export const RoundView = z.object({
  number: z.int(),
  mode: Mode,
  kind: Kind,
  /**
   * The house rules of a race, unless they are the defaults, or those that a lab fixes. In the other modes the game's
   * view has them.
   */
  rules: z.optional(HouseRules),
  /** The one part of the assignment that a lab is about. */
  part: z.optional(z.int()),
  /** The game that the whole room watches; null in a race or a lab. */
  game: z.nullable(z.string()),
  startedAt: z.int(),
  endedAt: z.nullable(z.int()),
  /** Whether the wall shows progress in place of boards. */
  covered: z.boolean(),
  spotlight: z.nullable(z.string()),
  voteSeconds: z.nullable(z.int()),
  /** Whether its file needed forgiving. */
  lenient: z.boolean(),
  /** Set for a demo of a game made by `crowsnest run`. */
  program: z.optional(z.boolean()),
  ...Presentation.shape,
});
export type RoundView = z.infer<typeof RoundView>;

/** `ask` is a question about the game, and `choose` a multiple-choice one. */
export const HostAction = z.enum([
  "ask",
  "choose",
  "tally",
  "again",
  "reveal",
  "withdraw",
  "closeTurn",
  "endRound",
]);
export type HostAction = z.infer<typeof HostAction>;

export const HostDetails = z.object({
  /** What the class's machine allows now. */
  can: z.array(HostAction),
  /** Addresses that the QR code could use, the likeliest first. */
  baseUrls: z.array(z.string()),
  loopbackOnly: z.boolean(),
  lesson: z.nullable(LessonNotes),
  /** When another device last passed the "scan to test" step. */
  reachedAt: z.nullable(z.int()),
  /** Whether that device could open no socket. */
  socketBlocked: z.optional(z.boolean()),
  warning: z.nullable(z.string()),
  rounds: z.array(
    z.object({
      number: z.int(),
      mode: Mode,
      kind: Kind,
      mapName: z.nullable(z.string()),
      game: z.nullable(z.string()),
    }),
  ),
});
export type HostDetails = z.infer<typeof HostDetails>;

export const ClassView = z.object({
  class: z.string(),
  /** Grows with every change that the class stores, so that a page can tell which of two views is newer. */
  revision: z.int(),
  title: z.nullable(z.string()),
  blank: z.boolean(),
  /** `lobby`, `demo.watching|predicting|discussing|revealing`, `crowd.waiting|voting|firing`, `race`, `lab` or `results`. */
  state: z.string(),
  /** Seats with one number count once. */
  students: z.int(),
  settings: ClassSettings,
  /** What the QR code should start with; null if the page's own address is all there is. */
  baseUrl: z.nullable(z.string()),
  round: z.nullable(RoundView),
  ballot: z.nullable(BallotView),
  result: z.nullable(BallotResult),
  lesson: z.nullable(LessonView),
  /** In a lab, for the host and the projector. */
  lab: z.optional(LabTally),
  host: z.optional(HostDetails),
});
export type ClassView = z.infer<typeof ClassView>;

export const Progress = z.object({
  state: z.string(),
  status: z.nullable(Status),
  moves: z.int(),
  /** Squares from the goal, in a game that has one. */
  distance: z.optional(z.int()),
  /** From the game's start to its latest entry, less the time for which play was frozen. */
  milliseconds: z.int(),
  wonAt: z.optional(z.int()),
});
export type Progress = z.infer<typeof Progress>;

export const RosterRow = z.object({
  id: z.string(),
  name: z.string(),
  online: z.boolean(),
  progress: z.optional(Progress),
  board: z.optional(z.array(z.string())),
  /** In place of `board`: what has changed in the board that was last sent. */
  changes: z.optional(z.array(Change)),
  /** Why the last step on the board in the spotlight went as it did. */
  reason: z.optional(Reason),
  // The rest reaches the host alone, who gets a row for each seat.
  /** Set on one seat of each student who is here for this round. Only that seat has `progress`. */
  here: z.optional(z.boolean()),
  /** Where a student has several seats, the id of their oldest. */
  student: z.optional(z.string()),
  /** The name of the student's first seat, if it is not this one's. */
  nameInMarks: z.optional(z.string()),
  joinedAt: z.optional(z.int()),
  number: z.optional(z.string()),
  /** Set if another seat has the same number. */
  clash: z.optional(z.boolean()),
  /** The name that they typed, while it waits for the host to allow it. */
  typedName: z.optional(z.string()),
  game: z.optional(z.string()),
  stuck: z.optional(z.enum(["idle", "errors"])),
  lab: z.optional(LabProgress),
});
export type RosterRow = z.infer<typeof RosterRow>;

/** What one student knows about themselves. */
export const Seat = z.object({
  id: z.string(),
  name: z.string(),
  /** Their own game in a race, else the game that the room watches. */
  game: z.nullable(z.string()),
  needsNumber: z.boolean(),
  number: z.optional(z.string()),
  /** Set if another seat has the same number. */
  clash: z.optional(z.boolean()),
  /** Set if an older seat with that number has answered the same question, or moved in the same race, so that it counts and this one does not. */
  overruled: z.optional(z.boolean()),
  /** Why they do not have the name that they typed. */
  notice: z.optional(z.string()),
  /** Their answer to the open ballot, or else to the one just closed. */
  answer: z.nullable(
    z.object({
      ballot: z.string(),
      choice: z.string(),
      /** It was given before the question was asked again, and stands until it is replaced. */
      kept: z.optional(z.boolean()),
    }),
  ),
  predictionsRight: z.int(),
  /** In a demo, or once a question has been marked: how many of the round's were marked since the seat was taken. */
  predictionsAsked: z.optional(z.int()),
  /** While no round runs: the same two figures over the whole class. */
  allPredictions: z.optional(z.object({ right: z.int(), asked: z.int() })),
  /** Their place in a race that has ended, if they made a move. Equals share one, and only a winner is 1st. */
  rank: z.nullable(z.int()),
  /** How many had a game in that race, and how many of them won. */
  race: z.optional(z.object({ racers: z.int(), winners: z.int() })),
  /** In a lab: what this seat has sent. */
  lab: z.optional(LabProgress),
  /** Only from `GET /me`: the address for the checker's `--send`. */
  sendTo: z.optional(z.string()),
});
export type Seat = z.infer<typeof Seat>;
