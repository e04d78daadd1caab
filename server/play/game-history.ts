import type { Transition, View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { unusualRules } from "../../shared/house-rules.ts";
import type { Listing } from "../../shared/presenting.ts";
import { applyTransition, initialView } from "../../shared/view.ts";
import { GAMES } from "../games/index.ts";
import type { GameMap, ReadMap } from "../map-file/read.ts";
import { bytesOf } from "./footprint.ts";
import type { GameRecord, Origin } from "./game-records.ts";
import { compacted, ProgramHistory } from "./program-history.ts";

export type { ClassLink } from "./game-records.ts";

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
  /** The distance from the goal, on the last board that showed it. */
  distance: number | undefined;
  /** Milliseconds between the moves of the bot that the owner asked for. */
  botPace: number | null = null;
  /** About how much memory it takes. */
  bytes = 0;

  constructor(id: string, origin: Origin) {
    this.origin = origin;
    this.view = initialView(id, origin.kind, origin.time);
    const rules = unusualRules(origin.kind, origin.rules);
    if (rules) this.view.rules = rules;
  }

  apply(stored: GameRecord): void {
    const record = stored.type === "printed" ? compacted(stored, this.view.board) : stored;
    this.#fold(record);
    this.bytes += bytesOf(record, this.view.board);
  }

  #fold(record: GameRecord): void {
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
