// How a program takes a bad map file: whether it refuses it, says so, and ends with the right status.

import {
  type BadFile,
  type CheckFacts,
  gistOf,
  type Mistake,
  type Reply,
} from "../../engine/program-checks.ts";
import { promptOf } from "../driver/program.ts";
import { hasCrashed, mishapOf, SYMPTOMS, tailOf } from "./mishaps.ts";
import type { Outcome } from "./results.ts";

export const FILE_MISTAKES = {
  unopened: {
    name: "a file used without checking that it opened",
    advice: "Before you read, test that the file is there. In C, fopen gives NULL if it is not.",
  },
  unchecked: {
    name: "the map file not checked",
    advice:
      "As you read each row, check that it is there, that it has the right length, and that each symbol is allowed.",
  },
  silent: {
    name: "a bad file refused without a word",
    advice: "Print what is wrong with the file before the program ends.",
  },
  status: {
    name: "the wrong exit status",
    advice:
      "After the message, end with exit(1), System.exit(1) or sys.exit(1). Returning from main gives 0, and -1 becomes 255.",
  },
} satisfies Record<string, Mistake>;

const UNCAUGHT =
  "A bad map file ends the program with an exception that nothing catches. Catch it, and say what is wrong.";

export interface Attempt {
  file: BadFile;
  reply: Reply;
}

function failed({ rule }: CheckFacts, { file, reply }: Attempt, saw: string, mistake: Mistake): Outcome {
  const { text } = reply;
  const failure = {
    rule,
    saw,
    mistake,
    map: file.text,
    shots: file.shots,
    inputs: [],
    printed: [text],
    tail: tailOf(text),
  };
  return { result: "failed", failure };
}

/** Judges a program's attempts at bad files, beside its `opening` of a good one. */
export class Refusals {
  readonly #opening: string;
  readonly #refused: Attempt[] = [];

  constructor(opening: string) {
    this.#opening = opening;
  }

  get isEmpty(): boolean {
    return this.#refused.length === 0;
  }

  judgeFiles(check: CheckFacts, attempts: Attempt[]): Outcome {
    const refused = attempts.filter(({ reply }) => this.#isRefusal(reply));
    const crashed = refused.some(({ reply }) => hasCrashed(reply));
    this.#refused.push(...refused);
    const attempt = attempts.find((each) => !refused.includes(each));
    if (!attempt) return crashed ? { result: "warning", message: UNCAUGHT } : { result: "passed" };
    const mishap = mishapOf(attempt.reply);
    const mistake = attempt.file.text === null ? FILE_MISTAKES.unopened : FILE_MISTAKES.unchecked;
    const cause = mishap && mishap.symptom !== "crash" ? SYMPTOMS[mishap.symptom] : mistake;
    return failed(
      check,
      attempt,
      mishap?.saw ?? "The program did not refuse the file: it went on with it.",
      cause,
    );
  }

  judgeWords(check: CheckFacts): Outcome {
    const silent = this.#refused.find(({ reply }) => !this.#saysSomething(reply));
    if (!silent) return { result: "passed" };
    return failed(check, silent, "The program ended, and said nothing about the file.", FILE_MISTAKES.silent);
  }

  judgeStatus(check: CheckFacts): Outcome {
    const wrong = this.#refused.find(({ reply }) => reply.status !== 1);
    if (!wrong) return { result: "passed" };
    return failed(
      check,
      wrong,
      `The program ended with exit status ${wrong.reply.status}, not 1.`,
      FILE_MISTAKES.status,
    );
  }

  /** A program that has only its first part written ends with status 0 after any map, but it gets as far as its prompt. */
  #isRefusal(reply: Reply): boolean {
    if (reply.status !== 0) return reply.status !== undefined;
    const prompt = promptOf(this.#opening);
    return this.#saysSomething(reply) && !reply.text.split("\n").some((line) => promptOf(line) === prompt);
  }

  /** A banner that a good map gets too says nothing about this one. */
  #saysSomething({ text }: Reply): boolean {
    const usual = new Set(this.#opening.split("\n").map(gistOf));
    return text.split("\n").some((line) => /\p{L}{2}/u.test(line) && !usual.has(gistOf(line)));
  }
}
