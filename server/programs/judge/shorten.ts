import type { Game } from "../../engine/program-checks.ts";
import { entriesUpTo, type Fault } from "./faults.ts";

const MOST_REPLAYS = 30;

/**
 * Shortens a failing game by removing entries for as long as the same fault still shows: long runs of them first, and
 * then single ones.
 */
export async function shorten(found: Fault, replay: (game: Game) => Promise<Fault | null>): Promise<Fault> {
  let fault = found;
  // Each hang has to be waited out.
  let replays = found.symptom === "hang" ? 1 : MOST_REPLAYS;
  const inputs = (): string[] => fault.game.inputs.slice(0, entriesUpTo(fault));
  for (let run = inputs().length - 1; run > 0; run = Math.floor(run / 2)) {
    for (let from = inputs().length - 1 - run; from >= 0 && replays > 0; from -= run) {
      if (from + run >= inputs().length) continue;
      replays--;
      const shorter = await replay({ ...fault.game, inputs: inputs().toSpliced(from, run) });
      if (shorter?.symptom === found.symptom && shorter.mistake.name === found.mistake.name) fault = shorter;
    }
  }
  return fault;
}
