import { assign } from "xstate";
import { present } from "../../../base/present.ts";
import { AWAITS_ENTRY, ENDINGS, entryOf, lifecycle, NEW_CONTEXT } from "../../../engine/lifecycle.ts";
import { battleshipFormat } from "./format.ts";
import {
  type Aim,
  type Battle,
  beginBattle,
  fire,
  isShip,
  MESSAGES,
  type ShotOutcome,
  squareAt,
} from "./rules.ts";

const { base, opening } = lifecycle<Battle, Aim, ShotOutcome>({
  format: battleshipFormat,
  begin: beginBattle,
  messages: MESSAGES,
});

export const machine = base
  .extend({
    guards: {
      notTwoWords: ({ event }) => entryOf(event).words !== 2,
      rowNotNumber: ({ event }) => Number.isNaN(entryOf(event).row),
      columnNotNumber: ({ event }) => Number.isNaN(entryOf(event).col),
      offTheMap: ({ context, event }) => squareAt(present(context.world).board, entryOf(event)) === undefined,
      shotBefore: ({ context, event }) => squareAt(present(context.world).board, entryOf(event)) !== "~",
      sinksLastShip: ({ context, event }) => {
        const battle = present(context.world);
        return battle.hits + 1 === battle.targets && isShip(battle, entryOf(event));
      },
      lastShot: ({ context }) => present(context.world).shotsLeft === 1,
      hits: ({ context, event }) => isShip(present(context.world), entryOf(event)),
      misses: ({ context, event }) => !isShip(present(context.world), entryOf(event)),
    },
    actions: {
      fire: assign(({ context, event }) => ({ world: fire(present(context.world), entryOf(event)) })),
    },
  })
  .createMachine({
    id: "game",
    context: NEW_CONTEXT,
    initial: "loading",
    states: {
      ...opening,
      playing: {
        tags: AWAITS_ENTRY,
        on: {
          ENTRY: [
            {
              guard: "notTwoWords",
              description: "not two words",
              actions: { type: "report", params: "not_coordinates" },
            },
            {
              guard: "rowNotNumber",
              description: "row not a number",
              actions: { type: "report", params: "illegal_row" },
            },
            {
              guard: "columnNotNumber",
              description: "column not a number",
              actions: { type: "report", params: "illegal_column" },
            },
            {
              guard: "offTheMap",
              description: "off the map",
              actions: { type: "report", params: "out_of_bounds" },
            },
            {
              guard: "shotBefore",
              description: "shot before",
              actions: { type: "report", params: "already_shot" },
            },
            // Ahead of the ammunition, so that the last shot can win.
            {
              guard: "sinksLastShip",
              description: "last ship sunk",
              target: "won",
              actions: ["fire", { type: "report", params: "hit" }],
            },
            {
              guard: "lastShot",
              description: "last shot",
              target: "lost",
              actions: [
                "fire",
                {
                  type: "report",
                  params: ({ context, event }) =>
                    isShip(present(context.world), event.entry) ? "hit" : "miss",
                },
              ],
            },
            { guard: "hits", description: "hit", actions: ["fire", { type: "report", params: "hit" }] },
            { guard: "misses", description: "miss", actions: ["fire", { type: "report", params: "miss" }] },
          ],
        },
      },
      ...ENDINGS,
    },
  });
