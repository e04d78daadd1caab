import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Kind, View } from "../../../shared/game.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassSession } from "../class-session.ts";
import { Switch } from "./parts.tsx";

export interface AnswerView {
  on: boolean;
  set(on: boolean): Promise<void>;
  /** The game's board with what is hidden showing; undefined while the view is off. */
  board: string[] | undefined;
}

/** What a game hides. It is fetched only when asked for, and forgotten when the game changes. */
export function useAnswerView(session: ClassSession, game: View | null, student?: string): AnswerView {
  const [answer, setAnswer] = useState<{ game: string; board: string[] } | null>(null);
  useEffect(() => setAnswer(null), [game?.game]);
  const hidden = answer && answer.game === game?.game ? answer.board : null;
  return {
    on: hidden !== null,
    board: game && hidden ? GAMES[game.kind].answerView?.merge(game.board, hidden) : undefined,
    async set(on) {
      const path = student ? `/answer?student=${student}` : "/answer";
      setAnswer(on ? await session.call<NonNullable<typeof answer>>("GET", path) : null);
    },
  };
}

export function AnswerSwitch({ kind, answer }: { kind: Kind; answer: AnswerView }): VNode | null {
  const { answerView } = GAMES[kind];
  if (!answerView) return null;
  return (
    <Switch on={answer.on} set={answer.set}>
      {answerView.label}
    </Switch>
  );
}
