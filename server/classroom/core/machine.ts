import { assign, initialTransition, type SnapshotFrom, type StateValue, setup } from "xstate";
import type { Mode } from "../../../shared/classroom.ts";
import { inertScope } from "../../engine/stepping.ts";
import { type ClassRecord, currentName, UPDATES } from "./facts/index.ts";
import { type ClassContext, EMPTY_CLASS } from "./state/context.ts";

type Update = (context: ClassContext, fact: ClassRecord) => Partial<ClassContext>;

/** What the rest of the server asks of the machine, so that nothing else need know its states. */
export type ClassTag =
  | "absent"
  | "roundRunning"
  | "roundEnded"
  /** The students are playing, so their phones stay on the round and the host asks no questions. */
  | "studentsPlay"
  | "demo"
  | "crowd"
  | "race"
  | "lab"
  | "questionOpen"
  | "answersClosed"
  | "turnOpen"
  /** The ballot takes no more votes, and its entry is yet to be played. */
  | "ballotDecided"
  | "onScript"
  | "offScript"
  | "carryingOut"
  | "lookingBack";

const startOf = (mode: Mode) => ({ target: `.${mode}`, guard: { type: "isMode", params: mode } }) as const;

/** Each of these facts, unless a step is being carried out, means that the host has done something of their own. */
const onDeparture = (target: string) =>
  ({
    round_started: { target, guard: "lessonHasBegun" },
    round_ended: { target, guard: "lessonHasBegun" },
    stage_moved: { target, guard: "replacesDemoGame" },
    ballot_opened: { target, guard: "asksQuestion" },
    ballot_lapsed: { target, guard: "withdrawsQuestion" },
    script_left: { target },
  }) as const;

function hasBegun({ lesson }: ClassContext): boolean {
  return lesson !== null && lesson.press > 0;
}

/**
 * A class, as regions that run side by side. Its events are facts that were already decided and stored.
 * A command is checked against the tags before it becomes a fact; see `allowed.ts`.
 */
export const classMachine = setup({
  types: { context: {} as ClassContext, events: {} as ClassRecord, tags: {} as ClassTag },
  actions: { update: assign(({ context, event }) => (UPDATES[event.type] as Update)(context, event)) },
  guards: {
    isMode: ({ event }, mode: Mode) => event.type === "round_started" && event.plan.mode === mode,
    isQuestion: ({ event }) => event.type === "ballot_opened" && event.entry !== undefined,
    lessonHasBegun: ({ context }) => hasBegun(context),
    replacesDemoGame: ({ context }) => hasBegun(context) && context.round?.mode === "demo",
    asksQuestion: ({ context, event }) =>
      hasBegun(context) && event.type === "ballot_opened" && event.entry !== undefined,
    withdrawsQuestion: ({ context, event }) =>
      hasBegun(context) &&
      event.type === "ballot_lapsed" &&
      event.withdrawn === true &&
      context.ballot?.entry !== undefined,
    showsEarlierStep: ({ context, event }) =>
      event.type === "step_shown" && event.to < (context.lesson?.press ?? 0),
    losesPlace: ({ event }) => event.type === "lesson_mended" && event.lost === true,
  },
}).createMachine({
  id: "class",
  type: "parallel",
  context: EMPTY_CLASS,
  states: {
    // This region updates the context for every fact, whatever the other regions' states. So a change to those regions
    // cannot change a stored class's marks.
    record: { on: { "*": { actions: "update" } } },

    round: {
      initial: "absent",
      on: {
        round_started: [startOf("demo"), startOf("crowd"), startOf("race"), startOf("lab")],
        round_ended: ".results",
      },
      states: {
        // A class leaves this state at its `created` fact. One that is still here after loading is damaged.
        absent: { tags: "absent", on: { created: "lobby", round_started: {}, round_ended: {} } },
        lobby: {},
        demo: { tags: ["roundRunning", "demo"] },
        crowd: { tags: ["roundRunning", "studentsPlay", "crowd"] },
        race: { tags: ["roundRunning", "studentsPlay", "race"] },
        lab: { tags: ["roundRunning", "studentsPlay", "lab"] },
        results: { tags: "roundEnded" },
      },
    },

    ballot: {
      initial: "none",
      on: { ballot_settled: ".none", ballot_lapsed: ".none", round_ended: ".none" },
      states: {
        none: {
          on: { ballot_opened: [{ target: "predicting", guard: "isQuestion" }, { target: "voting" }] },
        },
        predicting: {
          tags: "questionOpen",
          on: { answers_closed: "discussing", ballot_closed: "revealing" },
        },
        discussing: {
          tags: ["questionOpen", "answersClosed"],
          on: { asked_again: "predicting", ballot_closed: "revealing" },
        },
        revealing: { tags: "ballotDecided" },
        voting: { tags: "turnOpen", on: { ballot_closed: "firing" } },
        firing: { tags: "ballotDecided" },
      },
    },

    lesson: {
      initial: "none",
      on: { lesson_loaded: ".onScript", lesson_closed: ".none", step_requested: ".carryingOut" },
      states: {
        none: {},
        onScript: {
          tags: "onScript",
          on: { ...onDeparture("offScript"), lesson_mended: { target: "offScript", guard: "losesPlace" } },
        },
        offScript: { tags: "offScript" },
        carryingOut: { tags: "carryingOut", on: { step_carried_out: "onScript", step_failed: "offScript" } },
      },
    },

    screen: {
      initial: "present",
      states: {
        present: { on: { step_shown: { target: "lookingBack", guard: "showsEarlierStep" } } },
        lookingBack: {
          tags: "lookingBack",
          on: {
            ...onDeparture("present"),
            step_shown: [{ guard: "showsEarlierStep" }, { target: "present" }],
            step_requested: "present",
            lesson_loaded: "present",
            lesson_mended: "present",
            lesson_closed: "present",
          },
        },
      },
    },
  },
});

export type ClassSnapshot = SnapshotFrom<typeof classMachine>;

export const NO_CLASS: ClassSnapshot = initialTransition(classMachine)[0];

export function resume(value: StateValue, context: ClassContext): ClassSnapshot {
  return classMachine.resolveState({ value, context });
}

/** The `state` that the protocol documents, such as `demo.predicting`. */
export function stateName({ value: { round, ballot } }: ClassSnapshot): string {
  if (round === "demo") return `demo.${ballot === "none" ? "watching" : ballot}`;
  if (round === "crowd") return `crowd.${ballot === "none" ? "waiting" : ballot}`;
  return round;
}

/** A run of votes is taken as one event, since each event copies the ballot. */
export function fold(snapshot: ClassSnapshot, records: readonly ClassRecord[]): ClassSnapshot {
  const events: ClassRecord[] = [];
  for (const record of records) {
    const last = events.at(-1);
    if (record.type !== "voted") events.push(currentName(record));
    else if (last?.type === "voted") last.votes.push(...record.votes);
    else events.push({ type: "voted", votes: [...record.votes] });
  }
  return events.reduce(
    (current, event) => classMachine.transition(current, event, inertScope(classMachine)),
    snapshot,
  );
}
