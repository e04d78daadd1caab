import type { Presentation } from "../../../../shared/presenting.ts";
import type { Ballot, Result } from "./ballot.ts";
import type { Script } from "./script.ts";

export type Look = Pick<Presentation, "showing" | "pointer" | "panes">;

/** What the class is really doing, whatever it is being shown. */
export interface Room {
  round: number | null;
  ended: boolean;
  game: string | null;
  seq: number;
  ballots: number;
}

/** What the room saw when a press had been carried out. */
export interface Moment extends Room, Look {
  ballot: Ballot | null;
  result: Result | null;
}

export interface Lesson {
  id: string;
  script: Script;
  at: number;
  /** A press that is stored and not yet carried out, so that a crash in between loses nothing. */
  going: number | null;
  /** Why the last press could not be carried out. */
  trouble: string | null;
  /** By press. One that has a moment is shown again, never carried out again. */
  moments: ReadonlyMap<number, Moment>;
  /** The press that was carried out last. */
  latest: number;
  /** The earlier moment that the room is shown in place of the present. */
  review: Moment | null;
  /** As of the last press. If it has changed since, the host has left the script. */
  room: Room;
  offScript: boolean;
}

export interface Caption {
  round: number | null;
  game: string | null;
  seq: number;
  text: string;
  /** What it was said over, and how many of the round's ballots had been settled. */
  panes: Moment["panes"];
  pointer: Moment["pointer"];
  ballots: number;
  /** The question that was open, or that had just been revealed. */
  asking?: string;
  revealing?: string;
}
