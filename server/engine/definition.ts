import type { Statechart, Status, Transition, View } from "../../shared/game.ts";
import type { GameMap, MapFormat } from "../map-file/read.ts";
import { GameActor } from "./actor.ts";
import { createLifecycle, type PlayingState } from "./lifecycle.ts";
import { describeMachine } from "./statechart.ts";

export interface Step<World, Outcome> {
  world: World;
  outcome: Outcome;
}

interface Traits {
  format: MapFormat;
  /** Whether a transition counts on a leaderboard. */
  isMove(transition: Transition): boolean;
  /** What a class may predict of an entry. */
  predictions: string[];
  /** The prediction that an entry's last outcome proves right. */
  predictionFor(outcome: string): string;
  /** The one spelling of a move that a crowd may vote for, or null if it is none. */
  canonicalMove(board: readonly string[], input: string): string | null;
}

/** All that one kind of game has to supply. */
export interface Rules<World> extends Traits {
  playing: PlayingState<World>;
  begin(map: GameMap): World;
  /** Rebuilds a game in progress from what was stored, without running a rule. */
  resume(map: GameMap, view: View): World;
  /** The allow-list: nothing else of the world ever leaves the machine. */
  show(world: World, over: boolean): { board: string[]; status: Status };
  verdict(state: string, outcome: string): string;
}

export interface Actor {
  readonly view: View;
  send: GameActor<unknown>["send"];
}

/** A kind of game as the rest of the server sees it. */
export interface Game extends Traits {
  statechart: Statechart;
  /** An actor that carries on from `view`; `map` is null until one is loaded. */
  actor(view: View, map: GameMap | null): Actor;
}

export function defineGame<World>(rules: Rules<World>): Game {
  const machine = createLifecycle(rules);
  const { format, isMove, predictions, predictionFor, canonicalMove } = rules;
  return {
    format,
    isMove,
    predictions,
    predictionFor,
    canonicalMove,
    statechart: describeMachine(machine),
    actor: (view, map) => new GameActor(machine, rules, view, map),
  };
}
