import type { HouseRules, Kind, Transition, View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { unusualRules } from "../../shared/house-rules.ts";
import type { Listing } from "../../shared/presenting.ts";
import { applyTransition, initialView } from "../../shared/view.ts";
import { GAMES } from "../games/index.ts";
import type { GameMap, ReadMap } from "../map-file/read.ts";
import { type PrintedRecord, ProgramHistory } from "./program-history.ts";

/** Whose game it is, within a class. */
export interface ClassLink {
  code: string;
  round: number;
  student?: string;
  /** Whether entries are broadcast, as the host's are in a demo. */
  echo?: boolean;
}

export interface Origin {
  type: "created";
  time: number;
  kind: Kind;
  /** Null where only a class's tokens open the game. */
  tokenHash: string | null;
  class?: ClassLink;
  /** For a game made before its map: those that it gets unless the map comes with others. */
  rules?: HouseRules;
}

/** The stored format of a game: see docs/storage.md before changing it. */
export type GameRecord =
  | Origin
  | { type: "loaded"; map: GameMap | null; transitions: Transition[] }
  | { type: "listed"; listing: Listing }
  | { type: "command"; id: string; input: string; transitions: Transition[] }
  | PrintedRecord
  | { type: "bot"; pace: number | null }
  /** Null once the game that followed has been deleted. */
  | { type: "next"; game: string | null };

/** The map to store with the transitions that loading `file` made: none if the machine refused it. */
export function acceptedMap(file: ReadMap, transitions: readonly Transition[]): GameMap | null {
  return transitions.at(-1)?.error ? null : (file.map ?? null);
}

export interface Receipt {
  input: string;
  seq: number;
}

/** A game as its records tell it. Folding them runs no rule, so a fix to the rules cannot rewrite an old game. */
export class GameHistory {
  readonly origin: Origin;
  /** The one with `seq` n is at index n - 1. */
  readonly transitions: Transition[] = [];
  readonly receipts = new Map<string, Receipt>();
  view: View;
  map: GameMap | null = null;
  /** The map's file, which is as secret as the map. Only a game that a room watches keeps it. */
  listing: Listing | null = null;
  /** Set in a game made by `crowsnest run`. */
  program: ProgramHistory | null = null;
  moves = 0;
  /** From the goal, on the last board that showed it. */
  distance: number | undefined;
  /** Milliseconds between the moves of the bot that the owner asked for. */
  botPace: number | null = null;

  constructor(id: string, origin: Origin) {
    this.origin = origin;
    this.view = initialView(id, origin.kind, origin.time);
    const rules = unusualRules(origin.kind, origin.rules);
    if (rules) this.view.rules = rules;
  }

  apply(record: GameRecord): void {
    if (record.type === "next") this.view = { ...this.view, next: record.game ?? undefined };
    if (record.type === "bot") this.botPace = record.pace;
    if (record.type === "loaded") this.map = record.map;
    if (record.type === "listed") this.listing = record.listing;
    if (record.type === "printed") {
      this.program ??= new ProgramHistory();
      this.program.apply(record, this.view);
    }
    if (!("transitions" in record)) return;
    for (const transition of record.transitions) {
      this.transitions.push(transition);
      this.view = applyTransition(this.view, transition);
      if (GAMES[this.origin.kind].isMove(transition)) this.moves++;
      this.distance = FACTS[this.origin.kind].distance?.(this.view.board) ?? this.distance;
    }
    if (record.type === "command") this.receipts.set(record.id, { input: record.input, seq: this.view.seq });
  }

  /** When transition `seq` was made; 0 is the game's creation. */
  timeOf(seq: number): number | undefined {
    return seq === 0 ? this.origin.time : this.transitions[seq - 1]?.time;
  }
}
