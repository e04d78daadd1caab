import type { Trial } from "../../engine/program-checks.ts";
import { causeOf, entriesUpTo, type Fault } from "./faults.ts";

/** Leaves out each entry that the same fault shows without. */
export async function shorten(found: Fault, replay: (trial: Trial) => Promise<Fault | null>): Promise<Fault> {
  let fault = found;
  const inputs = (): string[] => fault.trial.inputs.slice(0, entriesUpTo(fault));
  const attempt = async (fewer: string[]): Promise<void> => {
    const shorter = await replay({ ...fault.trial, inputs: fewer });
    if (shorter?.symptom === found.symptom && causeOf(shorter) === causeOf(found)) fault = shorter;
  };
  if (inputs().length > 1) await attempt(inputs().slice(-1));
  // Each hang has to be waited out.
  if (found.symptom === "hang") return fault;
  for (let index = inputs().length - 2; index >= 0 && inputs().length > 2; index--) {
    if (index < inputs().length - 1) await attempt(inputs().toSpliced(index, 1));
  }
  return fault;
}
