import type { HouseRules, Kind } from "../../../shared/game.ts";
import { unusualRules } from "../../../shared/house-rules.ts";
import { awaitsEntry, initialView, stepsFrom } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { ActorEvent } from "../../engine/actor.ts";
import type { Game, ProgramChecks, Step } from "../../engine/program-checks.ts";
import { GAMES } from "../../games/index.ts";
import type { GameMap } from "../../map-file/read.ts";

export function checksOf(kind: Kind): ProgramChecks {
  return present(GAMES[kind].program);
}

/** The machine's half of a step. */
export type Turn = Pick<Step, "input" | "before" | "views" | "after">;

/** A game on the machine, to be played an entry at a time. */
export function startReference(
  kind: Kind,
  { rows, shots, rules }: GameMap,
): { opening: Turn; enter(input: string): Turn } {
  const actor = GAMES[kind].actor(initialView("trial", kind, 0), null);
  const take = (input: string | null, event: ActorEvent): Turn => {
    const before = actor.view;
    const views = Array.from(stepsFrom(before, actor.send(event, 0)), ([, view]) => view);
    return { input, before, views, after: views.at(-1) ?? before };
  };
  const map = { rows, shots, rules: unusualRules(kind, rules) };
  return {
    opening: take(null, { type: "LOAD", file: { map, faults: [] } }),
    enter: (input) => take(input, { type: "ENTRY", input }),
  };
}

/** The opening, and then each entry until the game is over. */
export function playReference(kind: Kind, { rows, shots, inputs }: Game, rules: HouseRules): Turn[] {
  const { opening, enter } = startReference(kind, { rows, shots, rules });
  const turns = [opening];
  for (const input of inputs) {
    if (awaitsEntry((turns.at(-1) ?? opening).after)) turns.push(enter(input));
  }
  return turns;
}
