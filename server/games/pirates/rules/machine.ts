import { assign } from "xstate";
import { present } from "../../../base/present.ts";
import { AWAITS_ENTRY, ENDINGS, entryOf, lifecycle, NEW_CONTEXT } from "../../../engine/lifecycle.ts";
import { piratesFormat } from "./format.ts";
import {
  type Heading,
  hasShark,
  inRange,
  isExit,
  isIce,
  MESSAGES,
  moveEnemies,
  type PiratesOutcome,
  readSea,
  type Sea,
  sail,
  squareAhead,
} from "./rules.ts";

const { base, opening } = lifecycle<Sea, Heading, PiratesOutcome>({
  format: piratesFormat,
  begin: (map) => readSea(map.rows, map),
  messages: MESSAGES,
});

export const machine = base
  .extend({
    guards: {
      reachesExit: ({ context: { world }, event }) =>
        isExit(present(world), squareAhead(present(world), entryOf(event))),
      hitsIceberg: ({ context: { world }, event }) =>
        isIce(present(world), squareAhead(present(world), entryOf(event))),
      meetsShark: ({ context: { world }, event }) =>
        hasShark(present(world), squareAhead(present(world), entryOf(event))),
      sailsInRange: ({ context: { world }, event }) =>
        inRange(squareAhead(present(world), entryOf(event)), present(world).battleship),
      hasHeading: ({ event }) => entryOf(event) !== null,
      shipInRange: ({ context: { proposed } }) =>
        inRange(present(proposed).ship, present(proposed).battleship),
      sharkOnShip: ({ context: { proposed } }) => hasShark(present(proposed), present(proposed).ship),
    },
    actions: {
      sail: assign(({ context, event }) => ({ world: sail(present(context.world), entryOf(event)) })),
      planEnemies: assign(({ context }) => ({ proposed: moveEnemies(present(context.world)) })),
      moveEnemies: assign(({ context }) => ({ world: context.proposed, proposed: null })),
    },
  })
  .createMachine({
    id: "game",
    context: NEW_CONTEXT,
    initial: "loading",
    states: {
      ...opening,
      playing: {
        initial: "captain",
        states: {
          captain: {
            tags: AWAITS_ENTRY,
            on: {
              ENTRY: [
                {
                  guard: "reachesExit",
                  description: "at the exit",
                  target: "#won",
                  actions: ["sail", { type: "report", params: "escaped" }],
                },
                {
                  guard: "hitsIceberg",
                  description: "iceberg",
                  target: "#lost",
                  actions: ["sail", { type: "report", params: "wrecked" }],
                },
                {
                  guard: "meetsShark",
                  description: "shark",
                  target: "#lost",
                  actions: ["sail", { type: "report", params: "eaten" }],
                },
                {
                  guard: "sailsInRange",
                  description: "in range",
                  target: "#lost",
                  actions: ["sail", { type: "report", params: "blasted" }],
                },
                {
                  guard: "hasHeading",
                  description: "moved",
                  target: "enemies",
                  actions: ["sail", { type: "report", params: "moved" }],
                },
                {
                  description: "stayed",
                  target: "enemies",
                  actions: ["sail", { type: "report", params: "stayed" }],
                },
              ],
            },
          },
          enemies: {
            entry: "planEnemies",
            always: [
              {
                guard: "shipInRange",
                description: "in range",
                target: "#lost",
                actions: ["moveEnemies", { type: "report", params: "blasted" }],
              },
              {
                guard: "sharkOnShip",
                description: "shark",
                target: "#lost",
                actions: ["moveEnemies", { type: "report", params: "eaten" }],
              },
              {
                description: "ship survives",
                target: "captain",
                actions: ["moveEnemies", { type: "report", params: "enemies_moved" }],
              },
            ],
          },
        },
      },
      ...ENDINGS,
    },
  });
