import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Kind, View } from "../../../../shared/game.ts";
import { storedForTab } from "../../../browser/storage.ts";
import { GAMES } from "../../../games/index.ts";
import type { ClassSession } from "../../class-session.ts";
import { Switch } from "./parts.tsx";

interface Answer {
  game: string;
  board: string[];
}

export interface AnswerView {
  on: boolean;
  set(on: boolean): Promise<void>;
  /** The game's board with what is hidden showing; undefined while the view is off. */
  board: string[] | undefined;
}

/** What a game hides. It is fetched only when asked for, and again for each game of that round or student. */
export function useAnswerView(session: ClassSession, game: View | null, student?: string): AnswerView {
  const subject = `${session.code} ${session.view.value?.round?.number} ${student}`;
  const [wantedFor, setWantedFor] = useState(() => (student ? null : storedForTab.get("answer-view")));
  const [answer, setAnswer] = useState<Answer | null>(null);
  const on = wantedFor === subject;
  const hidden = on && answer && answer.game === game?.game ? answer.board : null;
  const load = async (): Promise<void> =>
    setAnswer(await session.call<Answer>("GET", student ? `/answer?student=${student}` : "/answer"));
  function want(wanted: boolean): void {
    if (!student) storedForTab.set("answer-view", wanted ? subject : null);
    setWantedFor(wanted ? subject : null);
  }
  useEffect(() => {
    if (on && game && !hidden) load().catch(() => want(false));
  }, [game?.game]);
  return {
    on,
    board: game && hidden ? GAMES[game.kind].answerView?.merge(game.board, hidden) : undefined,
    async set(wanted) {
      if (wanted) await load();
      want(wanted);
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
