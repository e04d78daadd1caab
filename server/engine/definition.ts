import type { Statechart, View } from "../../shared/game.ts";
import type { GameMap } from "../map-file/read.ts";
import { type Actor, GameActor, type Rules } from "./actor.ts";
import type { Capabilities } from "./capabilities.ts";
import { AWAITS_ENTRY } from "./lifecycle.ts";
import { describeMachine, statesOf } from "./statechart.ts";

/** A kind of game as the rest of the server sees it. */
export interface Game extends Capabilities {
  statechart: Statechart;
  /** An actor that carries on from `view`; `map` is null until one is loaded. */
  actor(view: View, map: GameMap | null): Actor;
}

/** An actor steps by pure functions and resumes from one state's name, so it has no timers, children or regions. */
function refuseWhatCannotRun<World, Entry>({ machine }: Rules<World, Entry>): void {
  for (const { id, type, after, invoke } of [machine.root, ...statesOf(machine.root)]) {
    const uses = {
      "`after`": after.length > 0,
      "`invoke`": invoke.length > 0,
      "parallel states": type === "parallel",
      "a history state": type === "history",
    };
    const [feature] = Object.entries(uses).find(([, used]) => used) ?? [];
    if (feature) throw new Error(`A game's machine cannot use ${feature}, as "${id}" does.`);
  }
}

/** The pages have no machine to ask, so they go by the name of the tagged state. */
function checkAwaitingState<World, Entry>({ machine }: Rules<World, Entry>, named: string): void {
  const tagged = statesOf(machine.root)
    .filter(({ tags }) => tags.includes(AWAITS_ENTRY))
    .map(({ path }) => path.join("."));
  if (tagged.join() === named) return;
  throw new Error(
    `Only "${named}" must have the tag ${AWAITS_ENTRY}, but it is on: ${tagged.join(", ") || "none"}.`,
  );
}

export function defineGame<World, Entry>(
  { awaitingState }: { awaitingState: string },
  rules: Rules<World, Entry>,
  capabilities: Capabilities,
): Game {
  refuseWhatCannotRun(rules);
  checkAwaitingState(rules, awaitingState);
  return {
    ...capabilities,
    statechart: describeMachine(rules.machine.root),
    actor: (view, map) => new GameActor(rules, view, map),
  };
}
