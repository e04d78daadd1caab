import type { BattleshipHint, BattleshipStatus } from "../../../shared/games/battleship.ts";
import type { GameModule } from "../../game-module/module.ts";
import { explainLoss, heatMap } from "./advice.ts";
import { art } from "./art.ts";
import { editing, generator } from "./maps.ts";
import { choiceName, shortChoiceName, voting } from "./votes.ts";

/** A ship that is hit by now is still afloat at an earlier moment of the timeline. */
function withShips(board: readonly string[], answer: readonly string[]): string[] {
  return board.map((text, row) =>
    text.replace(/~/g, (water, col: number) => (/[BH]/.test(answer[row]?.[col] ?? "") ? "B" : water)),
  );
}

export const battleship: GameModule<BattleshipStatus, BattleshipHint> = {
  legend: { "~": "unknown", M: "miss", H: "hit", B: "ship" },
  located: "H",
  pitch: "Sink a hidden fleet before the shots run out.",
  instructions: "Type a row and a column, pick a square, or aim with the arrow keys and press Enter.",
  picture: ["~M~~~~B~~", "~BHHB~B~M", "~~~M~~H~~", "M~~~~~~~~"],
  firstMap: "good1",
  usualShots: "60% of squares",
  art,
  explain: explainLoss,
  cheers: ["hit"],
  share: ({ hits, targets }) => hits / targets,
  entryBox: { label: "Row and column", placeholder: "row column: 2 3", action: "Fire" },
  entryForSquare: ({ row, col }) => `${row} ${col}`,
  // A heat map that is one shot old is still nearly right, and keeping it spares the board a flicker.
  hints: { label: "Heat map", keptFor: 1, advice: heatMap },
  dealing: { label: "Deal the ships afresh", restart: "Start over with new ships" },
  answerView: { label: "Show the ships, on this screen only", merge: withShips },
  array: {
    cell: (shown, loaded) => (shown === "~" ? loaded : shown),
    key: [
      ["~", "water", "faint"],
      ["B", "ship", "own"],
      ["H", "hit", "bad"],
      ["M", "miss", "plain"],
    ],
  },
  generator,
  editing,
  voting,
  choiceName,
  shortChoiceName,
};
