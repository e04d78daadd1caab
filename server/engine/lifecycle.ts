import { type AnyStateMachine, assign, createMachine, type MachineConfig } from "xstate";
import type { MapError } from "../../shared/errors.ts";
import type { GameMap } from "../map-file/read.ts";
import type { Rules, Step } from "./definition.ts";

/** What came of opening a map file. */
export type LoadedMap = { map: GameMap; error?: undefined } | { map?: undefined; error: MapError };

export type GameEvent = { type: "LOAD"; file: LoadedMap } | { type: "ENTRY"; input: string };

/** Holds the game's secrets: it is never stored, logged or sent. */
export interface GameContext<World> {
  file: LoadedMap | null;
  world: World | null;
  outcome: string | null;
  message: string;
}

export type PlayingState<World> = NonNullable<MachineConfig<GameContext<World>, GameEvent>["states"]>[string];

type Arguments<World> = { context: GameContext<World>; event: GameEvent };

interface Edge<World> {
  target: string;
  description: string;
  guard?: (args: Arguments<World>) => boolean;
  actions: ReturnType<typeof assign<GameContext<World>, GameEvent, undefined, GameEvent, never>>;
}

interface Stage<World, Outcome> {
  /** An edge that applies the rule, taken if `when` holds of what the rule would give. */
  to(target: string, description: string, when?: (step: Step<World, Outcome>) => boolean): Edge<World>;
}

/** Makes the machine's edges from one pure rule. */
export function stage<World, Outcome extends string>(
  rule: (world: World, input: string) => Step<World, Outcome>,
  messages: Record<Outcome, string>,
): Stage<World, Outcome> {
  const run = ({ context, event }: Arguments<World>): Step<World, Outcome> =>
    rule(context.world as World, event.type === "ENTRY" ? event.input : "");
  const actions: Edge<World>["actions"] = assign((args) => {
    const { world, outcome } = run(args);
    return { world, outcome, message: messages[outcome] };
  });
  return {
    to: (target, description, when) => ({
      target,
      description,
      actions,
      ...(when && { guard: (args: Arguments<World>) => when(run(args)) }),
    }),
  };
}

/** The life of every game. Each kind supplies the inside of `playing`. */
export function createLifecycle<World>(rules: Rules<World>): AnyStateMachine {
  return createMachine({
    types: {} as { context: GameContext<World>; events: GameEvent },
    id: "game",
    context: { file: null, world: null, outcome: null, message: "" },
    initial: "loading",
    states: {
      loading: {
        on: {
          LOAD: {
            target: "validating",
            description: "map loaded",
            actions: assign(({ event }) => ({
              file: event.file,
              outcome: "loaded",
              message: "Checking the map.",
            })),
          },
        },
      },
      validating: {
        always: [
          {
            target: "playing",
            description: "valid",
            guard: ({ context }) => context.file?.map !== undefined,
            actions: assign(({ context }) => ({
              world: rules.begin(context.file?.map as GameMap),
              outcome: "ready",
              message: "The map is ready.",
            })),
          },
          {
            target: "invalid",
            description: "map error",
            actions: assign(({ context }) => {
              const error = context.file?.error as MapError;
              return { outcome: error.code, message: error.message };
            }),
          },
        ],
      },
      playing: { id: "playing", ...rules.playing },
      won: { id: "won", type: "final" },
      lost: { id: "lost", type: "final" },
      invalid: { type: "final" },
    },
  });
}
