import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { Difference, Evidence, Mistake, Step, Trial, Wording } from "../../engine/program-checks.ts";
import { checksOf } from "../process/launch.ts";
import { mishapOf } from "./mishaps.ts";
import type { Turn } from "./reference.ts";
import type { Observation } from "./subject.ts";

/** The first point at which a program's game is not the machine's. */
export interface Fault extends Evidence, Difference {
  mistake: Mistake | null;
}

export interface Judgement {
  fault: Fault | null;
  remarks: string[];
  wording: Wording[];
}

/** Faults with one cause are reported once. */
export function causeOf({ mistake, symptom }: Fault): string {
  return mistake?.name ?? symptom;
}

function compareEnding({ after, reply, input }: Step): Difference | null {
  if (isOver(after.state) === (reply.state === "ended")) return null;
  if (reply.state !== "ended") {
    return {
      symptom: "goes_on",
      saw: `The game is ${after.state} here ("${after.verdict}"), but the program asked for more input.`,
    };
  }
  const when =
    input === null
      ? "before it asked for an entry, although the map is a good one"
      : "while the game should go on";
  return { symptom: "ends_early", saw: `The program ended, with exit status ${reply.status}, ${when}.` };
}

/** How one step differs from the machine's, if it does. */
export function judgeStep(kind: Kind, evidence: Evidence, unreadable = false): Fault | null {
  const checks = checksOf(kind);
  const { step, trial } = evidence;
  const difference =
    mishapOf(step.reply) ?? compareEnding(step) ?? (unreadable ? null : checks.compare(evidence));
  if (!difference) return null;
  const sought = `No map could be read from what the program printed. Looked for: ${checks.describeBoard(sizeOf(trial.rows))}.`;
  const saw = difference.symptom === "no_board" ? sought : difference.saw;
  return { ...evidence, ...difference, saw, mistake: checks.diagnose(evidence, difference) };
}

function habitsOf({ replies, lingered, unreadable }: Observation): string[] {
  const { status } = present(replies.at(-1));
  return [
    lingered && "The program asks for more input after the game has ended.",
    unreadable &&
      "The program holds its output back, so in some games only the ending could be checked. Flush before each read.",
    status && `The program ends a finished game with exit status ${status}. The usual one is 0.`,
  ].flatMap((text) => (text ? [text] : []));
}

export function judge(kind: Kind, trial: Trial, turns: readonly Turn[], observation: Observation): Judgement {
  const checks = checksOf(kind);
  const size = sizeOf(trial.rows);
  const steps = observation.replies.map((reply, index): Step => {
    return { ...present(turns[index]), reply, ...checks.readBoards(reply.text, size) };
  });
  for (const step of steps) {
    const fault = judgeStep(kind, { trial, steps, step }, observation.unreadable);
    if (fault) return { fault, remarks: [], wording: [] };
  }
  const read = observation.unreadable ? steps.slice(0, 1) : steps;
  return {
    fault: null,
    remarks: [...(checks.remarks?.(read) ?? []), ...habitsOf(observation)],
    wording: checks.wording?.(read) ?? [],
  };
}

/** How many entries a program took up to its fault. */
export function entriesUpTo({ steps, step }: Fault): number {
  return steps.indexOf(step);
}
