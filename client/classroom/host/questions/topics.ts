import { findAll } from "../../../../shared/base/grid.ts";
import type { View } from "../../../../shared/game.ts";
import type { QuestionBody } from "../../../../shared/questions.ts";
import { GAMES } from "../../../games/index.ts";

type Topic = [label: string, about: (input: string) => QuestionBody];

/** What can be asked about the next entry, by a key that holds for as long as the question makes sense. */
export function topicsOf({ kind, board }: View): Map<string, Topic> {
  const { enemies = "", legend } = GAMES[kind];
  const topics = new Map<string, Topic>([
    ["outcome", ["What happens?", (input) => ({ input })]],
    ["ending", ["Does the game go on?", (input) => ({ ask: "ending", input })]],
  ]);
  for (const symbol of enemies) {
    for (const { row, col } of findAll(board, symbol)) {
      topics.set(`${row} ${col}`, [
        `Where will the ${legend[symbol]} at (${row}, ${col}) be?`,
        (input) => ({ ask: "enemy", input, square: [row, col] }),
      ]);
    }
  }
  return topics;
}
