import type { Mode } from "../../../../shared/classroom.ts";
import type { Kind } from "../../../../shared/game.ts";
import { hidesMap } from "../../../../shared/games/index.ts";
import { showsMap } from "../../../../shared/panes.ts";
import type { Pane, Presentation } from "../../../../shared/presenting.ts";
import type { GameMap } from "../../../map-file/read.ts";
import type { SettledBallot } from "./ballot.ts";
import type { Lab } from "./lab.ts";
import { NO_SCORES, type Scores } from "./scores.ts";

export interface Freeze {
  from: number;
  until: number | null;
}

/** A round as it is when it starts. */
export interface RoundPlan {
  mode: Mode;
  kind: Kind;
  /** What a race's games are made from; null in the other modes, whose game exists already. */
  map: GameMap | null;
  mapName: string | null;
  /** Whether the ships are dealt afresh for each game. */
  dealt: boolean;
  /** The game that the room watches; null in a race or a lab. */
  game: string | null;
  covered: boolean;
  voteSeconds: number | null;
  warning: string | null;
  lenient?: boolean;
  /** The game is one that `crowsnest run` made, and not the class's own. */
  program?: boolean;
  lab?: Pick<Lab, "part" | "rules">;
}

export interface Round extends RoundPlan, Scores, Presentation {
  lab?: Lab;
  number: number;
  startedAt: number;
  endedAt: number | null;
  spotlight: string | null;
  /** The game's `seq` when the room's view was last set. A later one outdates that view. */
  presentedAt: number;
  /** Games that the room watched before a branch replaced them. */
  earlierGames: string[];
  /** In a race, each student's game. */
  seats: ReadonlyMap<string, string>;
  /** How many ballots have been opened. */
  ballots: number;
  freezes: readonly Freeze[];
  /** Its revealed questions and played turns, oldest first. */
  settled: SettledBallot[];
}

export type RoundChanges = Partial<
  Pick<Round, "covered" | "spotlight" | "voteSeconds" | "presentedAt" | keyof Presentation>
>;

/** The room is live, and nothing is pointed at. */
export const LIVE = { showing: null, pointer: null, presentedAt: 0 } as const;

/** The panes that stay up for another map. Showing a secret takes a new choice. */
export function panesKept(kind: Kind, panes: readonly Pane[]): Pane[] {
  const kept = panes.filter((pane) => !(hidesMap(kind) && showsMap(pane)));
  return kept.length > 0 ? kept : ["board"];
}

export function newRound(plan: RoundPlan, number: number, startedAt: number, panes: Pane[]): Round {
  return {
    ...plan,
    lab: plan.lab && { ...plan.lab, sent: new Map(), shown: null },
    number,
    startedAt,
    endedAt: null,
    spotlight: null,
    ...LIVE,
    panes,
    hold: false,
    earlierGames: [],
    seats: new Map(),
    ballots: 0,
    freezes: [],
    ...NO_SCORES,
    settled: [],
  };
}

/** The games that the room has watched in a round, oldest first, each once. */
export function roomGamesOf({ earlierGames, game }: Round): string[] {
  return [...new Set(earlierGames.concat(game ?? []))];
}
