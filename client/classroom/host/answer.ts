import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../shared/game.ts";
import type { ClassSession } from "../class-session.ts";

export interface AnswerView {
  on: boolean;
  set(on: boolean): Promise<void>;
  /** The game's board with its ships showing; undefined while the view is off. */
  board: string[] | undefined;
}

/** Battleship's ships. They are fetched only when asked for, and forgotten when the game changes. */
export function useAnswer(session: ClassSession, game: View | null, student?: string): AnswerView {
  const [answer, setAnswer] = useState<{ game: string; board: string[] } | null>(null);
  useEffect(() => setAnswer(null), [game?.game]);
  const ships = answer && answer.game === game?.game ? answer.board : null;
  // A ship that is hit by now is still afloat at an earlier moment of the timeline.
  const reveal = (text: string, row: number): string =>
    text.replace(/~/g, (water, col: number) => (/[BH]/.test(ships?.[row]?.[col] ?? "") ? "B" : water));
  return {
    on: ships !== null,
    board: ships ? game?.board.map(reveal) : undefined,
    async set(on) {
      const path = student ? `/answer?student=${student}` : "/answer";
      setAnswer(on ? await session.call<NonNullable<typeof answer>>("GET", path) : null);
    },
  };
}
