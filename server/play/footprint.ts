// What a game costs: against the allowance of whoever makes it, and in memory.

import type { Transition } from "../../shared/game.ts";
import type { GameRecord } from "./game-records.ts";

/** Takes so many games' worth from the allowance of whoever asked, or refuses. */
export type Charge = (games: number) => void;

const TRANSITIONS_WORTH_A_GAME = 100;
const CHARACTERS_WORTH_A_GAME = 500;

export function squaresIn(rows: readonly string[] | undefined): number {
  return (rows?.length ?? 0) * (rows?.[0]?.length ?? 0);
}

/** How many games a new game's records count as, beyond the one that every game counts as. */
export function surchargeFor(records: readonly GameRecord[]): number {
  let characters = 0;
  let transitions = 0;
  for (const record of records) {
    if (record.type === "printed") characters += record.text.length + squaresIn(record.board);
    if (record.type !== "loaded") continue;
    characters += squaresIn(record.map?.rows);
    transitions += record.transitions.length;
  }
  return (
    Math.floor(characters / CHARACTERS_WORTH_A_GAME) + Math.floor(transitions / TRANSITIONS_WORTH_A_GAME)
  );
}

/** Bytes of heap, each somewhat more than Node 20 was measured to use. */
const BYTES = { game: 4000, record: 250, transition: 500, change: 100, row: 50, character: 2 };

function rowBytes(rows: readonly string[] = []): number {
  return rows.length * BYTES.row + squaresIn(rows) * BYTES.character;
}

function transitionBytes({ board, changes = [], message, entry = "" }: Transition): number {
  const text = (message.length + entry.length) * BYTES.character;
  return BYTES.transition + rowBytes(board) + changes.length * BYTES.change + text;
}

/** About how much memory a game keeps for one record. `board` is the game's board after it. */
export function bytesOf(record: GameRecord, board: readonly string[]): number {
  const steps = (transitions: Transition[]): number =>
    transitions.reduce((sum, each) => sum + transitionBytes(each), 0);
  switch (record.type) {
    case "created":
      return BYTES.game;
    case "loaded":
      // The map, and the copies of the board in the view and in the frames for those who watch.
      return rowBytes(record.map?.rows) + 2 * rowBytes(board) + steps(record.transitions);
    case "command":
      return (
        BYTES.record + (record.id.length + record.input.length) * BYTES.character + steps(record.transitions)
      );
    case "listed":
      // Mostly small arrays of numbers, which take several times their length as text.
      return 8 * JSON.stringify(record.listing).length;
    case "printed": {
      // Each step keeps its own list of the machine's rows, of which one or two are new.
      const machines = 8 * board.length + rowBytes(board.slice(0, 2));
      const { text, difference = "", board: printed, changes } = record;
      const words = (text.length + difference.length) * BYTES.character;
      return BYTES.transition + machines + words + rowBytes(printed) + (changes?.length ?? 0) * BYTES.change;
    }
    default:
      return 0;
  }
}
