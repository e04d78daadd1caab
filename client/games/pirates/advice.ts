import type { Move } from "../../../shared/base/solution.ts";
import { plural } from "../../../shared/base/words.ts";
import type { View } from "../../../shared/game.ts";
import { type PiratesHint, pirates } from "../../../shared/games/pirates.ts";
import type { Debrief } from "../../../shared/workshop.ts";
import type { Advice } from "../../game-module/module.ts";
import { routeOf } from "./route.ts";

const ORDERS: Record<Move, string> = {
  n: "Sail north",
  e: "Sail east",
  s: "Sail south",
  w: "Sail west",
  wait: "Wait a turn",
};

export function adviceFromHint({ solution }: PiratesHint, { board }: View): Advice {
  if (solution.result === "impossible") return { text: "There is no escape from here." };
  if (solution.result === "unknown")
    return { text: "The search found no escape, but could not rule one out." };
  const [direction = "wait"] = solution.moves;
  return {
    text: `${ORDERS[direction]}. The exit is ${plural(solution.moves.length, "move")} away.`,
    drawing: { overlay: { route: routeOf(board, solution.moves), arrows: [{ direction, weight: 1 }] } },
  };
}

export function adviceFromDebrief({ lastChance, certain }: Debrief): Advice {
  if (!lastChance) {
    return { text: certain ? "This map could never be won." : "The search found no escape at any turn." };
  }
  const { turn, board, status, reason, moves } = lastChance;
  const message = `The last ${certain ? "" : "known "}chance`;
  const state = pirates.awaitingState;
  return {
    text: `${message} was at turn ${turn}, shown here: ${moves.join(" ")}`,
    drawing: {
      moment: { board, status, reason, state, message, outcome: null, verdict: undefined },
      overlay: { route: routeOf(board, moves) },
    },
  };
}
