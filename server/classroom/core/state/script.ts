import type { NewRoundBody } from "../../../../shared/class-http.ts";
import { FACTS } from "../../../../shared/games/index.ts";
import type { Code } from "../../../../shared/lesson.ts";
import type { Pane } from "../../../../shared/presenting.ts";
import { entryIn, type Question } from "./question.ts";

/** A round to start. Its map is a bundled one's name, or the file itself, so that every server has it. */
export interface Start extends NewRoundBody {
  mapName: string | null;
}

/** A step that has passed its rehearsal. It is stored as it is. */
export interface Step {
  section?: string;
  start?: Start;
  enter?: string;
  ask?: Question;
  end?: "round";
  panes?: Pane[];
  /** What changes in the code on show: all of it for new code, and null to take it down. */
  code?: Partial<Code> | null;
  point?: [row: number, col: number];
  hold?: boolean;
  say?: string;
  reveal?: string;
  note?: string;
}

export interface Script {
  title: string;
  steps: Step[];
}

/** What one press of Next does. A question takes two. */
export interface Press {
  step: Step;
  /** Whether this is a question's second press. */
  reveals: boolean;
  /** The press that started its round, or 0 outside a round. */
  opening: number;
  /** As last chosen; undefined leaves them to the host. */
  panes: Pane[] | undefined;
  code: Code | undefined;
}

const worked = new WeakMap<Script, Press[]>();

/** Press n is at index n - 1. */
export function pressesOf(script: Script): Press[] {
  const known = worked.get(script);
  if (known) return known;
  const presses: Press[] = [];
  let opening = 0;
  let panes: Pane[] | undefined;
  let code: Code | undefined;
  for (const step of script.steps) {
    if (step.start) opening = presses.length + 1;
    if (step.end) opening = 0;
    panes = step.panes ?? (step.start && panes ? ["board"] : panes);
    if (step.code !== undefined) code = step.code ? ({ ...code, ...step.code } as Code) : undefined;
    presses.push({ step, reveals: false, opening, panes, code });
    if (step.ask) presses.push({ step, reveals: true, opening, panes, code });
  }
  worked.set(script, presses);
  return presses;
}

export function entryOf({ step: { enter, ask }, reveals }: Press): string | undefined {
  return reveals && ask ? entryIn(ask) : enter;
}

/** The entries that the script has made in a press's round, that press's own included. */
export function entriesUpTo(script: Script, press: number): string[] {
  const presses = pressesOf(script);
  const opening = presses[press - 1]?.opening;
  return opening ? presses.slice(opening - 1, press).flatMap((each) => entryOf(each) ?? []) : [];
}

export function captionOf({ step, reveals }: Press): string | null {
  return (reveals && step.reveal) || step.say || null;
}

function quoted(entry: string): string {
  return entry.trim() === "" ? "an empty line" : `“${entry}”`;
}

function describeQuestion(question: Question): string {
  switch (question.ask) {
    case "outcome":
      return `Ask what ${quoted(question.input)} does`;
    case "ending":
      return `Ask whether ${quoted(question.input)} ends the game`;
    case "enemy":
      return `Ask where the enemy on ${question.square.join(" ")} is after ${quoted(question.input)}`;
    case "square":
      return `Ask which square is map[${question.square.join("][")}]`;
    case "choice":
      return `Ask “${question.choose}”`;
    case "error":
      return "Ask which error a file gives";
  }
}

/** In a few words, for the host. Null for a press that only changes the caption. */
export function describe({ step, reveals }: Press): string | null {
  const { start, enter, ask, end, point, panes, hold, code } = step;
  if (start?.mode === "lab") return `Start a ${FACTS[start.kind].title} lab`;
  if (start)
    return `Start a ${FACTS[start.kind].title} ${start.mode} on ${start.mapName ?? "the lesson's map"}`;
  if (enter !== undefined) return `Enter ${quoted(enter)}${hold ? ", and hold" : ""}`;
  if (ask) return reveals ? "Reveal the answer" : describeQuestion(ask);
  if (end) return "End the round";
  if (code?.text) return `Show code: ${code.text.split("\n", 1)[0]?.trim()}`;
  if (code?.highlight?.length)
    return `Highlight ${code.highlight.length > 1 ? "lines" : "line"} ${code.highlight.join(", ")}`;
  if (point) return `Point at ${point.join(" ")}`;
  return panes ? `Show the ${panes.join(" and the ")}` : null;
}
