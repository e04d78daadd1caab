import type { Kind } from "../../../../shared/game.ts";
import type { LessonView } from "../../../../shared/lesson.ts";
import type { Presentation } from "../../../../shared/presenting.ts";
import type { Ballot, Result } from "./ballot.ts";
import type { Round } from "./round.ts";

export type Look = Pick<Presentation, "showing" | "pointer" | "panes">;

/** Which round and game were on the screen, and how they were shown. */
export interface Picture extends Look {
  /** Null in the lobby, and 0 for a demo that a jump passed over. */
  round: number | null;
  kind: Kind | null;
  ended: boolean;
  game: string | null;
  /** How far the game had got. */
  seq: number;
}

/** What the room saw at a press of a lesson. Back shows it again. */
export interface Moment extends Picture {
  /** The question that was being asked, and what came of it later. */
  ballot: Ballot | null;
  answered?: Result;
  /** The question whose answer was on the screen. */
  result: Result | null;
}

/** Something that the room was shown, kept for the downloaded lecture. */
export interface Stop extends Picture {
  /** Set for a lesson's press. The others are the host's own questions and choices of panes. */
  step?: Pick<LessonView, "say" | "code"> & {
    /** Whether the round on the screen is one that the script started. */
    scripted: boolean;
  };
  /** The id of the question that was asked, or of the one that was revealed. */
  asks?: string;
  reveals?: string;
}

export const LOBBY: Moment = {
  round: null,
  kind: null,
  ended: false,
  game: null,
  seq: 0,
  showing: null,
  pointer: null,
  panes: ["board"],
  ballot: null,
  result: null,
};

/** What the room sees of the round now, when its game has reached `seq`. */
export function pictureOf(round: Round | null, seq: number): Picture {
  const { showing, pointer, panes, game, kind } = round ?? LOBBY;
  return {
    round: round?.number ?? null,
    kind,
    ended: Boolean(round?.endedAt),
    game,
    seq,
    showing,
    pointer,
    panes,
  };
}
