import type { ClassContext } from "../state/context.ts";
import { type JudgedRun, type Lab, withRun } from "../state/lab.ts";
import { type Updates, withRound } from "./update.ts";

export type LabFact =
  /** `run` is null if the program did not compile. */
  | { type: "run_sent"; sender: string; time: number; run: JudgedRun | null }
  | { type: "mistake_shown"; shown: Lab["shown"] };

function withLab(context: ClassContext, changes: (lab: Lab) => Partial<Lab>): Partial<ClassContext> {
  return withRound(context, ({ lab }) => ({ lab: lab && { ...lab, ...changes(lab) } }));
}

export const LAB_UPDATES: Updates<LabFact> = {
  run_sent: (context, { sender, time, run }) =>
    withLab(context, ({ sent }) => ({
      sent: new Map(sent).set(sender, withRun(sent.get(sender), run, time)),
    })),
  mistake_shown: (context, { shown }) => withLab(context, () => ({ shown })),
};
