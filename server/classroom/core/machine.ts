import { assign, initialTransition, type SnapshotFrom, type StateValue, setup } from "xstate";
import type { Mode } from "../../../shared/classroom.ts";
import { inertScope } from "../../engine/stepping.ts";
import { type ClassRecord, UPDATES } from "./facts/index.ts";
import { ROSTER_UPDATES } from "./facts/roster.ts";
import { SETTINGS_UPDATES } from "./facts/settings.ts";
import { type ClassContext, EMPTY_CLASS } from "./state/context.ts";

type Update = (context: ClassContext, fact: ClassRecord) => Partial<ClassContext>;

/** A ballot is yet to be decided; or it has been decided, and its entry is yet to be played. */
type ClassTag = "ballotOpen" | "ballotDecided";

const stay = { actions: "update" } as const;
const go = (target: string) => ({ target, actions: "update" }) as const;
const inMode = (mode: Mode) => ({ ...go(mode), guard: { type: "isMode", params: mode } }) as const;

const betweenRounds = { round_started: [inMode("demo"), inMode("crowd"), inMode("race")] };

/** A class. Its events are facts already decided, so replaying its log decides nothing anew. */
const classMachine = setup({
  types: { context: {} as ClassContext, events: {} as ClassRecord, tags: {} as ClassTag },
  actions: { update: assign(({ context, event }) => (UPDATES[event.type] as Update)(context, event)) },
  guards: { isMode: ({ event }, mode: Mode) => event.type === "round_started" && event.plan.mode === mode },
}).createMachine({
  id: "class",
  context: EMPTY_CLASS,
  on: {
    ...Object.fromEntries(
      Object.keys({ ...SETTINGS_UPDATES, ...ROSTER_UPDATES }).map((type) => [type, stay]),
    ),
    lesson_loaded: stay,
    lesson_closed: stay,
    lesson_pressed: stay,
    lesson_stepped: stay,
    lesson_halted: stay,
    lesson_turned: stay,
    lesson_left: stay,
    review_changed: stay,
  },
  initial: "absent",
  states: {
    absent: { on: { created: go("lobby") } },
    lobby: { on: betweenRounds },
    demo: {
      on: { round_changed: stay, round_ended: go("results") },
      initial: "watching",
      states: {
        watching: { on: { ballot_opened: go("predicting"), result_cleared: stay, stage_moved: stay } },
        predicting: {
          tags: "ballotOpen",
          on: {
            voted: stay,
            answers_closed: go("discussing"),
            ballot_closed: go("revealing"),
            ballot_lapsed: go("watching"),
          },
        },
        discussing: {
          tags: "ballotOpen",
          on: {
            asked_again: go("predicting"),
            ballot_closed: go("revealing"),
            ballot_lapsed: go("watching"),
          },
        },
        revealing: {
          tags: "ballotDecided",
          on: { ballot_settled: go("watching"), ballot_lapsed: go("watching") },
        },
      },
    },
    crowd: {
      on: { round_changed: stay, round_ended: go("results") },
      initial: "waiting",
      states: {
        waiting: { on: { ballot_opened: go("voting"), stage_moved: stay } },
        voting: {
          tags: "ballotOpen",
          on: { voted: stay, clock_set: stay, ballot_closed: go("firing"), ballot_lapsed: go("waiting") },
        },
        firing: {
          tags: "ballotDecided",
          on: { ballot_settled: go("waiting"), ballot_lapsed: go("waiting") },
        },
      },
    },
    race: { on: { seated: stay, round_changed: stay, round_ended: go("results") } },
    results: { on: { ...betweenRounds, round_changed: stay } },
  },
});

export type ClassSnapshot = SnapshotFrom<typeof classMachine>;

export const NO_CLASS: ClassSnapshot = initialTransition(classMachine)[0];

export function resume(value: StateValue, context: ClassContext): ClassSnapshot {
  return classMachine.resolveState({ value, context });
}

/** A run of votes is taken as one event, since each event copies the ballot. */
export function fold(snapshot: ClassSnapshot, records: readonly ClassRecord[]): ClassSnapshot {
  const events: ClassRecord[] = [];
  for (const record of records) {
    const last = events.at(-1);
    if (record.type !== "voted") events.push(record);
    else if (last?.type === "voted") last.votes.push(...record.votes);
    else events.push({ type: "voted", votes: [...record.votes] });
  }
  return events.reduce(
    (current, event) => classMachine.transition(current, event, inertScope(classMachine)),
    snapshot,
  );
}
