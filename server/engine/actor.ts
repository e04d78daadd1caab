import type { SnapshotFrom } from "xstate";
import type { Reason, Status, Transition, View } from "../../shared/game.ts";
import { fullRules, unusualRules } from "../../shared/house-rules.ts";
import { applyTransition, fewChanges, isOver, phaseOf } from "../../shared/view.ts";
import type { GameMap, ReadMap } from "../map-file/read.ts";
import {
  AWAITS_ENTRY,
  type GameContext,
  type GameEvent,
  type GameMachine,
  NEW_CONTEXT,
} from "./lifecycle.ts";
import { statePath } from "./state-path.ts";
import { inertScope, restingIn } from "./stepping.ts";

/** How one kind of game is played. */
export interface Rules<World, Entry> {
  machine: GameMachine<World, Entry>;
  /** Takes a typed line apart, once, for the machine's guards to judge. */
  readEntry(input: string): Entry;
  /** Rebuilds a game in progress from what was stored, without running a rule. */
  resume(map: GameMap, view: View): World;
  /** The allow-list: nothing else of the world ever leaves the machine. */
  show(
    world: World,
    over: boolean,
    outcome: string | null,
  ): { board: string[]; status: Status; reason?: Reason };
  verdict(state: string, outcome: string): string;
}

export type ActorEvent = { type: "LOAD"; file: ReadMap } | { type: "ENTRY"; input: string };

export interface Actor {
  readonly view: View;
  readonly awaitsEntry: boolean;
  /** The public transitions that the event makes: none if the current state does not take it. */
  send(event: ActorEvent, time: number): Transition[];
}

/**
 * One game's machine. It steps by XState's pure functions, so that a step can be dropped if storing it fails,
 * and it reports every microstep, so that states left at once are seen too.
 */
export class GameActor<World, Entry> implements Actor {
  readonly #rules: Rules<World, Entry>;
  #snapshot: SnapshotFrom<GameMachine<World, Entry>>;
  #view: View;

  constructor(rules: Rules<World, Entry>, view: View, map: GameMap | null) {
    const world = map && phaseOf(view.state) === "playing" ? rules.resume(map, view) : null;
    const context = { ...NEW_CONTEXT, world, outcome: view.outcome, message: view.message };
    this.#rules = rules;
    this.#view = view;
    this.#snapshot = { ...restingIn(rules.machine, view.state), context };
  }

  get view(): View {
    return this.#view;
  }

  get awaitsEntry(): boolean {
    return this.#snapshot.hasTag(AWAITS_ENTRY);
  }

  send(sent: ActorEvent, time: number): Transition[] {
    const { machine, readEntry } = this.#rules;
    const event: GameEvent<Entry> =
      sent.type === "LOAD" ? sent : { type: "ENTRY", entry: readEntry(sent.input) };
    const transitions: Transition[] = [];
    let snapshot = this.#snapshot;
    let view = this.#view;
    if (isOver(view.state)) return transitions;
    for (const step of machine.microstep(snapshot, event, inertScope(machine))) {
      // XState hands back the very same snapshot for an event that no edge takes.
      if (step === snapshot) continue;
      // The clock may have been set back since the last step.
      const transition = this.#describe(view, statePath(step.value), step.context, Math.max(time, view.time));
      // The first step of a game names its house rules, and every later view keeps them.
      if (sent.type === "LOAD" && transitions.length === 0) {
        const rules = sent.file.map?.rules;
        if (view.rules || unusualRules(view.kind, rules)) transition.rules = fullRules(view.kind, rules);
      }
      transitions.push(transition);
      view = applyTransition(view, transition);
      snapshot = step;
    }
    this.#snapshot = snapshot;
    this.#view = view;
    return transitions;
  }

  #describe(before: View, to: string, context: GameContext<World>, time: number): Transition {
    const { error, world, outcome, message } = context;
    const shown = world === null ? null : this.#rules.show(world, isOver(to), outcome);
    const board = shown?.board ?? [];
    const changes = fewChanges(before.board, board);
    return {
      type: "transition",
      game: before.game,
      seq: before.seq + 1,
      time,
      from: before.state,
      to,
      outcome,
      message,
      status: shown?.status ?? null,
      ...(changes ? { changes } : { board }),
      ...(shown && isOver(to) && { verdict: this.#rules.verdict(to, outcome ?? "") }),
      ...(shown?.reason && { reason: shown.reason }),
      ...(error && { error }),
    };
  }
}
