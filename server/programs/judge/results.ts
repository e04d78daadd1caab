// The results that `crowsnest test` reports, and how each is put into words.

import type { HouseRules } from "../../../shared/game.ts";
import { type BadFile, type Reply, sameBoard } from "../../engine/program-checks.ts";
import type { Fault } from "./faults.ts";
import { hasCrashed, mishapOf, tailOf } from "./mishaps.ts";

/** What shows a failure, and repeats it. */
export interface Failure {
  rule: string;
  saw: string;
  mistake?: { name: string; advice: string };
  /** The file's text, or null for one that does not exist. */
  map: string | null;
  shots?: number;
  rules?: HouseRules;
  inputs: string[];
  /** False where the machine would refuse the map. */
  playable: boolean;
  boards?: { expected: string[]; actual: string[] /** What the map hides. */; hidden?: string[] };
  /** The end of what the program printed. */
  tail?: string[];
  /** A line for each of several things that are wrong. */
  list?: string[];
}

export type Check = { name: string } & (
  | { result: "passed"; message: string }
  | { result: "warning"; message: string; list?: string[] }
  /** Left unjudged because of another check's failure. */
  | { result: "skipped"; because: string }
  | { result: "failed"; failure: Failure }
);

export function failureOf(fault: Fault, map: string, rules: HouseRules): Failure {
  const { trial, steps, step, symptom, mistake } = fault;
  const taken = steps.slice(0, steps.indexOf(step) + 1);
  const actual = fault.board ?? step.boards.at(-1);
  const { board: expected } = step.after;
  const hidden = sameBoard(taken[0]?.after.board, trial.rows) ? undefined : trial.rows;
  // Where the map hides nothing, the board is what shows why the game should end or go on.
  const isAboutEnding = symptom === "goes_on" || symptom === "ends_early";
  const showsBoards = actual && (symptom === "board" || (isAboutEnding && !hidden));
  // A reply with nothing in it says less than what led up to it.
  const tail = tailOf(step.reply.text.trim() ? step.reply.text : (taken.at(-2)?.reply.text ?? ""));
  return {
    rule: mistake?.rule ?? trial.rule,
    saw: fault.saw,
    ...(mistake && { mistake: { name: mistake.name, advice: mistake.advice } }),
    map,
    shots: trial.shots,
    rules,
    inputs: taken.flatMap(({ input }) => input ?? []),
    playable: true,
    ...(showsBoards && { boards: { expected, actual, hidden } }),
    ...(symptom !== "board" && { tail: showsBoards ? tail.slice(-2) : tail }),
  };
}

/** `cause` is the same for files that one change to the program would have it refuse. */
export function judgeRefusal(file: BadFile, reply: Reply): { check: Check; cause: string } {
  const { name, fault, text, shots } = file;
  const rule = `A map file ${fault} is refused, with a message and exit status 1.`;
  if (reply.status === 1) {
    const message =
      "A bad map file ends the program with an exception that nothing catches. Catch it, and say what is wrong.";
    return {
      check: hasCrashed(reply)
        ? { name, result: "warning", message }
        : { name, result: "passed", message: rule },
      cause: "",
    };
  }
  const mishap = mishapOf(reply);
  const [cause, saw, mistake] = mishap
    ? [`${mishap.symptom} on a bad file`, mishap.saw, text === null ? OPENING_NOT_CHECKED : undefined]
    : reply.state === "waiting"
      ? ["bad file accepted", "The program did not refuse the file: it waited for an entry.", NOT_CHECKED]
      : ["exit status", `The program ended with exit status ${reply.status}, not 1.`, WRONG_STATUS];
  const failure = {
    rule,
    saw,
    mistake,
    map: text,
    shots,
    inputs: [],
    playable: false,
    tail: tailOf(reply.text),
  };
  return { check: { name, result: "failed", failure }, cause };
}

const OPENING_NOT_CHECKED = {
  name: "a file used without checking that it opened",
  advice: "fopen gives NULL for a file that is not there. Test for that before you read.",
};
const NOT_CHECKED = {
  name: "the map file not checked",
  advice: "Read the file a line at a time. Check the number of lines, and each one's length and symbols.",
};
const WRONG_STATUS = {
  name: "the wrong exit status",
  advice:
    "After the message, end with exit(1), System.exit(1) or sys.exit(1). Returning from main gives 0, and -1 becomes 255.",
};

/** A check as `--json` gives it. */
export function toJson(check: Check): object {
  const { name } = check;
  if (check.result === "passed") return check;
  if (check.result === "warning")
    return { name, result: "warning", message: [check.message, ...(check.list ?? [])].join("\n") };
  if (check.result === "skipped") {
    return { name, result: "warning", message: `Not judged until "${check.because}" passes.`, skipped: true };
  }
  const { rule, saw, mistake, map, shots, inputs, tail, list = [] } = check.failure;
  const message = [
    `${rule} ${saw}${mistake ? ` Likely cause: ${mistake.name}. ${mistake.advice}` : ""}`,
    ...list,
    ...(tail?.length ? ["The end of what it printed:", ...tail] : []),
  ].join("\n");
  return { name, result: "failed", message, mistake: mistake?.name, map: map ?? "", shots, inputs };
}
