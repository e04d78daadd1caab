import type { Code } from "./lesson.ts";
import type { QuestionView } from "./questions.ts";
export const PANES = ["board", "file", "array", "statechart", "console"] as const;

export const MOST_PANES = 2;

/** Whether the pane shows the map itself, and so whatever the map hides. */
export function showsMap(pane: (typeof PANES)[number]): boolean {
  return pane === "file" || pane === "array";
}

/** Whether a lesson's code, or a question that is about no game, has the screen to itself. */
export function hidesRound(
  inDemo: boolean,
  code: Code | undefined,
  ask: QuestionView["ask"] | undefined,
): boolean {
  if (!inDemo) return code !== undefined || ask === "choice";
  return code !== undefined && !code.beside && (ask === undefined || ask === "choice");
}
