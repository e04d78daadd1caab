// The results that `crowsnest test` reports.

import type { HouseRules } from "../../../shared/game.ts";
import { type CheckFacts, type Mistake, sameBoard } from "../../engine/program-checks.ts";
import type { Fault } from "./faults.ts";
import { tailOf } from "./mishaps.ts";

/** How many characters of a flood are kept. */
const FLOOD_SHOWN = 500;

/** What shows a failure, and repeats it. */
export interface Failure {
  rule: string;
  saw: string;
  mistake: Pick<Mistake, "name" | "advice">;
  /** The file's text, or null for one that does not exist. */
  map: string | null;
  /** The map, if the machine would play it. */
  rows?: string[];
  shots?: number;
  rules?: HouseRules;
  inputs: string[];
  /** What the program printed before the first entry, and after each. */
  printed: string[];
  /** The program's board at the fault, if it printed one. */
  actual?: string[];
  boards?: { expected: string[]; actual: string[] /** What the map hides. */; hidden?: string[] };
  /** The end of what the program printed. */
  tail?: string[];
  /** A line for each of several things that are wrong. */
  list?: string[];
}

export type Outcome =
  | { result: "passed" }
  | { result: "warning"; message: string; list?: string[] }
  /** Left unjudged because of another check's failure. */
  | { result: "skipped"; because: string }
  /** `sameAs` is an earlier check that failed for the same cause. */
  | { result: "failed"; failure: Failure; sameAs?: string };

export type Check = CheckFacts & Outcome;

export function failureOf(fault: Fault, map: string, rules: HouseRules): Failure {
  const { trial, game, steps, step, symptom, mistake } = fault;
  const taken = steps.slice(0, steps.indexOf(step) + 1);
  const actual = fault.board ?? step.boards.at(-1);
  const { board: expected } = step.after;
  const hidden = sameBoard(taken[0]?.after.board, game.rows) ? undefined : game.rows;
  // Where the map hides nothing, the board is what shows why the game should end or go on.
  const isAboutEnding = symptom === "goes_on" || symptom === "ends_early";
  const showsBoards = actual && (symptom === "board" || (isAboutEnding && !hidden));
  // A reply with nothing in it says less than what led up to it.
  const tail = tailOf(step.reply.text.trim() ? step.reply.text : (taken.at(-2)?.reply.text ?? ""));
  return {
    rule: mistake.rule ?? trial?.rule ?? "",
    saw: fault.saw,
    mistake: { name: mistake.name, advice: mistake.advice },
    map,
    rows: game.rows,
    shots: game.shots,
    rules,
    inputs: taken.flatMap(({ input }) => input ?? []),
    printed: taken.map(({ reply: { state, text } }) =>
      state === "flooded" ? `${text.slice(0, FLOOD_SHOWN)}\n(and so on)` : text,
    ),
    actual,
    ...(showsBoards && { boards: { expected, actual, hidden } }),
    ...(symptom !== "board" && { tail: showsBoards ? tail.slice(-2) : tail }),
  };
}

export function causeText({ name, advice }: Failure["mistake"]): string {
  return advice && `Likely cause: ${name}. ${advice}`;
}
