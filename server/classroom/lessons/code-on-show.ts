import { plural } from "../../../shared/base/words.ts";
import type { Code } from "../../../shared/lesson.ts";
import { whyUnreadable } from "../../lesson-file/code.ts";
import type { WrittenStep } from "../../lesson-file/format.ts";
import type { Step } from "../core/state/script.ts";

type Blame = (key: keyof WrittenStep, cause: string) => void;

const NO_CODE = "no code is on show here. Give this step a code: of its own.";

function usesGame({ start, enter, point, hold, ask }: WrittenStep): boolean {
  return Boolean(start || enter !== undefined || point || hold || (ask && ask.choose === undefined));
}

/** Follows a lesson's steps, and works out which code each shows and where. */
export class CodeOnShow {
  #shown: Code | null = null;
  #language: Code["language"] = "java";
  /** After a step that could not be read, nothing is known of the code, so nothing is blamed on it. */
  #unsure = false;

  skip(): void {
    this.#shown = null;
    this.#unsure = true;
  }

  /** Returns the step's `code`, as it is stored. */
  follow(step: WrittenStep, blame: Blame): Step["code"] {
    const { code, language, highlight, panes, ask } = step;
    const before = this.#shown;
    if (language && !code) blame("language", "this goes with code, and the step has none.");
    this.#language = language ?? this.#language;
    this.#unsure &&= code === undefined;
    const text = code === undefined && this.#stays(step) ? before?.text : code;
    if (!text) {
      this.#shown = null;
      if (highlight?.length && !this.#unsure) blame("highlight", NO_CODE);
      else if (panes?.includes("code") && !this.#unsure) blame("panes", NO_CODE);
      return before ? null : undefined;
    }
    const others = panes?.filter((pane) => pane !== "code");
    const beside = others ? others.length > 0 : code ? usesGame(step) : before?.beside === true;
    const change = {
      ...(code && { text, language: this.#language, highlight: [] }),
      ...(highlight && { highlight }),
      beside,
    };
    const shown = { text, language: this.#language, highlight: before?.highlight ?? [], ...change };
    this.#shown = shown;

    const lines = text.split("\n").length;
    if (highlight?.some((line) => line > lines))
      blame("highlight", `the code has only ${plural(lines, "line")}.`);
    if (others && others.length > 1) blame("panes", "code has room for one pane beside it.");
    if (ask?.error !== undefined) blame("ask", "this question shows its file in place of the code.");
    const unreadable = whyUnreadable(shown, ask !== undefined);
    if (unreadable) {
      blame(code ? "code" : ask ? "ask" : "panes", unreadable);
      this.skip();
    }
    return code || highlight || panes ? change : undefined;
  }

  /** Whether a step with no code of its own leaves up the code that is there. */
  #stays(step: WrittenStep): boolean {
    if (step.panes) return step.panes.includes("code");
    if (step.start || step.end || step.ask?.error !== undefined) return false;
    return this.#shown?.beside === true || !usesGame(step);
  }
}
