import { sizeOf } from "../../shared/base/grid.ts";
import type { Change, View } from "../../shared/game.ts";
import { type ProgramOutput, type ProgramPage, type ProgramStep, shortened } from "../../shared/program.ts";
import { applyChanges, diffBoards } from "../../shared/view.ts";
import { Refusal } from "../base/errors.ts";

const MOST_ENTRIES = 5000;
/** In characters of JSON. Past it, a game keeps no text, and only boards that are nearly the machine's. */
const MOST_KEPT = 2 * 1024 * 1024;
const NEARLY_THE_SAME = 20;
/** A change takes some 100 bytes of memory and a square one or two, so past this many the board itself is kept. */
const MOST_CHANGES = 64;
const NOT_KEPT = "[Not kept: the program has printed too much in this game.]\n";
const MOST_IN_A_SENTENCE = 500;
const PAGE_CHARACTERS = 512 * 1024;

/** Follows the transitions of the same entry, in the same append. */
export interface PrintedRecord extends Omit<ProgramOutput, "board"> {
  type: "printed";
  input?: string;
  /** From the machine's board to the program's; null if no board was read, or if `board` is set. */
  changes: Change[] | null;
  /** The program's whole board, where it is far from the machine's. */
  board?: string[];
}

/** Whoever reads it back may print it on a terminal. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

function sentence(text: string | undefined): string | undefined {
  return text ? harmless(shortened(text, MOST_IN_A_SENTENCE)) : undefined;
}

function changesFrom(machines: readonly string[], board: readonly string[]): Change[] {
  const { rows, cols } = sizeOf(machines);
  if (board.length !== rows || board.some((row) => row.length !== cols))
    throw new Refusal("bad_message", `output.board: expected ${rows} rows of ${cols} characters, or null.`);
  return diffBoards(machines, board.map(harmless));
}

export const isPrinted = (record: { type: string }): record is PrintedRecord => record.type === "printed";

/** An entry that the program did not get would put the two out of step for good. */
export function checkOutput(program: ProgramHistory | null, output: ProgramOutput | undefined): void {
  if (program && !output)
    throw new Refusal("not_playing", "A program plays this game, so its entries are typed in its terminal.");
  if (output && !program) throw new Refusal("not_playing", "This game was not made by crowsnest run.");
}

/** The same record, with the whole board in place of a long list of changes. Earlier releases stored only lists. */
export function compacted(record: PrintedRecord, machines: string[]): PrintedRecord {
  const { changes } = record;
  if (!changes || changes.length <= MOST_CHANGES) return record;
  return { ...record, changes: null, board: applyChanges(machines, changes) };
}

const weightOf = (record: PrintedRecord): number => JSON.stringify(record).length;

/** What a program printed beside each step of its game. None of it can be trusted. */
export class ProgramHistory {
  readonly #steps: { record: PrintedRecord; seq: number; machines: string[] }[] = [];
  #kept = 0;
  #hasDiffered = false;

  /** `view` is the game as the record's entry left it. */
  apply(record: PrintedRecord, { seq, board }: View): void {
    this.#steps.push({ record, seq, machines: board });
    this.#kept += weightOf(record);
    this.#hasDiffered ||= record.difference !== undefined;
  }

  /** As much of `output` as the game has room for, given the records that are about to be stored before it. */
  recordOf(
    { text, board, excused, difference, cause, advice }: ProgramOutput,
    view: View,
    input?: string,
    pending: readonly PrintedRecord[] = [],
  ): PrintedRecord {
    if (this.#steps.length + pending.length > MOST_ENTRIES)
      throw new Refusal("limit", `A program's game is limited to ${MOST_ENTRIES} entries.`);
    const full = pending.reduce((sum, each) => sum + weightOf(each), this.#kept) >= MOST_KEPT;
    const changes = board && changesFrom(view.board, board);
    const record: PrintedRecord = {
      type: "printed",
      input,
      text: full ? NOT_KEPT : harmless(shortened(text)),
      changes: full && (changes?.length ?? 0) > NEARLY_THE_SAME ? null : changes,
      excused: excused || undefined,
      difference: sentence(difference),
      ...(!this.#hasDiffered && { cause: sentence(cause), advice: sentence(advice) }),
    };
    return compacted(record, view.board);
  }

  /** The steps after `since`, as many as make an answer of a modest size. */
  page(since: number): ProgramPage {
    const steps: ProgramStep[] = [];
    let size = 0;
    for (const { record, seq, machines } of this.#steps) {
      if (seq <= since) continue;
      if (size >= PAGE_CHARACTERS) return { steps, more: true };
      const { type: _type, changes, board: whole, excused, ...words } = record;
      const board = whole ?? (changes && applyChanges(machines, changes));
      const differs = (board && !excused ? diffBoards(machines, board) : []).map(
        ([row, col]): [number, number] => [row, col],
      );
      steps.push({ seq, ...words, board, differs });
      size += weightOf(record) + (board?.join("").length ?? 0) + differs.length * "[200,200],".length;
    }
    return { steps };
  }
}
