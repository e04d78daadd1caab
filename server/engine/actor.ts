import { type AnyMachineSnapshot, type AnyStateMachine, getMicrosteps, pathToStateValue } from "xstate";
import type { Transition, View } from "../../shared/game.ts";
import { applyTransition, diffBoards, isOver, phaseOf } from "../../shared/view.ts";
import type { GameMap } from "../map-file/read.ts";
import type { Rules } from "./definition.ts";
import type { GameContext, GameEvent } from "./lifecycle.ts";
import { statePath } from "./state-path.ts";

/** Past this many changed squares, the whole board is the shorter message. */
const MOST_CHANGES = 64;

/**
 * One game's machine. It steps by XState's pure functions, so that a step can be dropped if storing it fails,
 * and it reports every microstep, so that states left at once are seen too.
 */
export class GameActor<World> {
  readonly #machine: AnyStateMachine;
  readonly #rules: Rules<World>;
  #snapshot: AnyMachineSnapshot;
  #view: View;

  constructor(machine: AnyStateMachine, rules: Rules<World>, view: View, map: GameMap | null) {
    const world = map && phaseOf(view.state) === "playing" ? rules.resume(map, view) : null;
    const context: GameContext<World> = { file: null, world, outcome: view.outcome, message: view.message };
    this.#machine = machine;
    this.#rules = rules;
    this.#view = view;
    this.#snapshot = machine.resolveState({ value: pathToStateValue(view.state.split(".")), context });
  }

  get view(): View {
    return this.#view;
  }

  /** The public transitions that the event makes: none if the current state does not take it. */
  send(event: GameEvent, time: number): Transition[] {
    const transitions: Transition[] = [];
    let snapshot = this.#snapshot;
    let view = this.#view;
    if (isOver(view.state)) return transitions;
    for (const [step] of getMicrosteps(this.#machine, snapshot, event)) {
      if (step.context === snapshot.context) continue;
      const transition = this.#describe(view, step, time);
      transitions.push(transition);
      view = applyTransition(view, transition);
      snapshot = step;
    }
    this.#snapshot = snapshot;
    this.#view = view;
    return transitions;
  }

  #describe(before: View, step: AnyMachineSnapshot, time: number): Transition {
    const { file, world, outcome, message }: GameContext<World> = step.context;
    const to = statePath(step.value);
    const shown = world === null ? null : this.#rules.show(world, isOver(to));
    const board = shown?.board ?? [];
    const changes = before.board.length === board.length ? diffBoards(before.board, board) : null;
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
      ...(changes && changes.length <= MOST_CHANGES ? { changes } : { board }),
      ...(shown && isOver(to) && { verdict: this.#rules.verdict(to, outcome ?? "") }),
      ...(to === "invalid" && { error: file?.error }),
    };
  }
}
