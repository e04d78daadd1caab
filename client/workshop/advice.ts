import type { View } from "../../shared/game.ts";
import type { Debrief, Hint, Move } from "../../shared/workshop.ts";
import type { Overlay } from "../board/overlay.ts";
import { counted, routeOf } from "./route.ts";

/** Spread it on a `GameStage`. */
export interface Drawing {
  overlay?: Overlay;
  board?: readonly string[];
}

export interface Advice {
  text: string;
  drawing?: Drawing;
}

const ORDERS: Record<Move, string> = {
  n: "Sail north",
  e: "Sail east",
  s: "Sail south",
  w: "Sail west",
  wait: "Wait a turn",
};

/** Only the hottest squares carry their number, or the map would be a table. */
const LABELLED_SHARE = 0.95;

function heatMap(chances: number[][], input: string): Advice {
  const [row = 0, col = 0] = input.split(" ").map(Number);
  const best = chances[row]?.[col] ?? 0;
  const heat = chances.flatMap((line, row) =>
    line.map((chance, col) => ({
      row,
      col,
      // Squared, because early in a game the chances differ little.
      weight: chance ** 2,
      label: chance >= best * LABELLED_SHARE ? `${chance}` : undefined,
    })),
  );
  return {
    text: `Best shot: ${input} (${best}%)`,
    drawing: { overlay: { heat, marks: [{ row, col, tone: "good" }] } },
  };
}

export function adviceFromHint(hint: Hint, { board }: View): Advice {
  if (hint.kind === "battleship") return heatMap(hint.heat, hint.input);
  const { solution } = hint;
  if (solution.result === "impossible") return { text: "There is no escape from here." };
  if (solution.result === "unknown")
    return { text: "The search found no escape, but could not rule one out." };
  const [direction = "wait"] = solution.moves;
  return {
    text: `${ORDERS[direction]}. The exit is ${counted(solution.moves.length, "move")} away.`,
    drawing: { overlay: { route: routeOf(board, solution.moves), arrows: [{ direction, weight: 1 }] } },
  };
}

export function adviceFromDebrief({ lastChance, certain }: Debrief): Advice {
  if (!lastChance) {
    return { text: certain ? "This map could never be won." : "The search found no escape at any turn." };
  }
  const { turn, board, moves } = lastChance;
  return {
    text: `The last ${certain ? "" : "known "}chance was at turn ${turn}, shown here: ${moves.join(" ")}`,
    drawing: { board, overlay: { route: routeOf(board, moves) } },
  };
}
