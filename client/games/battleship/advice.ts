import type { BattleshipHint } from "../../../shared/games/battleship.ts";
import type { Advice } from "../../game-module/module.ts";

/** Only the hottest squares carry their number, or the map would be a table. */
const LABELLED_SHARE = 0.95;

export function heatMap({ heat: chances, input }: BattleshipHint): Advice {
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
