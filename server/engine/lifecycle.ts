import { assertEvent, assign, type StateNode, setup } from "xstate";
import type { MapError } from "../../shared/errors.ts";
import { present } from "../base/present.ts";
import { checksOf, Inspection } from "../map-file/checks.ts";
import type { GameMap, MapFormat, ReadMap } from "../map-file/read.ts";

/** The tag of the state that rests until the player's next entry. */
export const AWAITS_ENTRY = "awaitsEntry";

/** `entry` is the typed line as the game reads it. */
export type GameEvent<Entry> = { type: "LOAD"; file: ReadMap } | { type: "ENTRY"; entry: Entry };

/** Holds the game's secrets: it is never stored, logged or sent. */
export interface GameContext<World> {
  inspection: Inspection | null;
  error: MapError | null;
  world: World | null;
  /** What a rule would make of the world, worked out on entering a state for its guards to judge. It is not shown. */
  proposed: World | null;
  outcome: string | null;
  message: string;
}

export type GameMachine<World, Entry> = StateNode<GameContext<World>, GameEvent<Entry>>["machine"];

export const NEW_CONTEXT = {
  inspection: null,
  error: null,
  world: null,
  proposed: null,
  outcome: null,
  message: "",
} satisfies GameContext<never>;

export function entryOf<Entry>(event: GameEvent<Entry>): Entry {
  if (event.type !== "ENTRY") throw new Error(`Expected an entry, not ${event.type}`);
  return event.entry;
}

export interface Opening<World, Outcome extends string> {
  format: MapFormat;
  begin(map: GameMap): World;
  messages: Record<Outcome, string>;
}

/**
 * The life of every game. A game extends `base` with its own guards and actions, and adds its `playing` to `states`.
 * The return type is XState's to work out.
 */
export function lifecycle<World, Entry, Outcome extends string>(opening: Opening<World, Outcome>) {
  const checks = checksOf(opening.format);

  const base = setup({
    types: {} as { context: GameContext<World>; events: GameEvent<Entry>; tags: typeof AWAITS_ENTRY },
    guards: {
      failsCheck: ({ context }, code: string) => present(context.inspection).fault(code) !== undefined,
    },
    actions: {
      takeFile: assign(({ event }) => {
        assertEvent(event, "LOAD");
        return {
          inspection: new Inspection(event.file, checks),
          outcome: "loaded",
          message: "Checking the map.",
        };
      }),
      refuse: assign(({ context }, code: string) => {
        const error = present(context.inspection?.fault(code));
        return { error, outcome: code, message: error.message };
      }),
      begin: assign(({ context }) => ({
        world: opening.begin(present(context.inspection?.file.map)),
        outcome: "ready",
        message: "The map is ready.",
      })),
      report: assign((_, outcome: Outcome) => ({ outcome, message: opening.messages[outcome] })),
    },
  });

  const states = {
    loading: base.createStateConfig({
      on: { LOAD: { target: "validating", description: "map loaded", actions: "takeFile" } },
    }),
    validating: base.createStateConfig({
      always: [
        ...checks.map(({ code, label }) => ({
          guard: { type: "failsCheck" as const, params: code },
          target: "invalid",
          description: label,
          actions: { type: "refuse" as const, params: code },
        })),
        { target: "playing", description: "valid", actions: "begin" },
      ],
    }),
  };

  return { base, opening: states };
}

export const ENDINGS = {
  won: { id: "won", type: "final" },
  lost: { id: "lost", type: "final" },
  invalid: { type: "final" },
} as const;
