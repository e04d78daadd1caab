import { type CheckFacts, gistOf, type Mistake, type Wording } from "../../engine/program-checks.ts";
import type { Failure, Outcome } from "./results.ts";

export const OTHER_WORDS: Mistake = {
  name: "other words than the assignment's",
  advice: "Copy each message from the assignment, with its capitals and its punctuation.",
};

type Shown = Pick<Failure, "map" | "rows" | "shots" | "inputs" | "printed">;

/** The places where a program's words were not the assignment's. Each is reported once. */
export class WordingNotes {
  readonly #seen = new Set<string>();
  #notes: Wording[] = [];
  #firstGame: Shown | undefined;

  add(found: readonly Wording[], game: Shown): void {
    for (const each of found) {
      if (this.#seen.has(gistOf(each.expected))) continue;
      this.#seen.add(gistOf(each.expected));
      this.#notes.push(each);
      this.#firstGame ??= game;
    }
  }

  /** Judges what has been added since the last time. */
  judge({ rule }: CheckFacts, exact: boolean): Outcome {
    const [game, notes] = [this.#firstGame, this.#notes];
    [this.#firstGame, this.#notes] = [undefined, []];
    if (!game) return { result: "passed" };
    const list = notes.flatMap(({ expected, actual = "(nothing like it)" }) => [
      `Expected  ${expected}`,
      `Yours     ${actual.slice(0, 150)}`,
    ]);
    const saw = "The program's words are not all the assignment's.";
    if (!exact) return { result: "warning", message: saw, list };
    return { result: "failed", failure: { ...game, rule, saw, list, mistake: OTHER_WORDS } };
  }
}
