import type { MapError } from "../../../../shared/errors.ts";
import type { ChoiceBody, QuestionView } from "../../../../shared/questions.ts";

export type Place = [row: number, col: number];

/** A question as a host or a lesson puts it. */
export type Question =
  | { ask: "outcome" | "ending"; input: string }
  | { ask: "enemy"; input: string; square: Place }
  | { ask: "square"; square: Place }
  | ChoiceBody
  | { ask: "error"; file: NonNullable<QuestionView["file"]>; error: MapError | null };

/** A question as it is stored. */
export interface PosedQuestion extends QuestionView {
  /** The same for the same question about the same position. Null in records of format 1. */
  key: string | null;
  /** The answer to an `error` question, which is secret until the reveal. */
  error?: MapError;
  /** The right letter of a `choice` question, which is as secret. */
  answer?: string;
}

/** What a ballot with an entry and no stored question asks. */
export const WHAT_HAPPENS: PosedQuestion = { ask: "outcome", key: null };

/** Whether revealing it makes an entry in the game. */
export function playsEntry({ ask }: { ask: Question["ask"] }): boolean {
  return ask === "outcome" || ask === "ending" || ask === "enemy";
}

export function entryIn(question: Question): string | undefined {
  return "input" in question ? question.input : undefined;
}
