import "./host-questions.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { QuestionBody } from "../../../../shared/questions.ts";
import { isOver } from "../../../../shared/view.ts";
import { useAction } from "../../../components/action.ts";
import { useGameSession } from "../../../game/session/session.ts";
import { Trouble } from "../../Trouble.tsx";
import { can, type HostProps, Opener } from "../parts/parts.tsx";
import { ChoiceForm } from "./ChoiceForm.tsx";
import { EntryForm, FileForm, SquareForm } from "./game-forms.tsx";

type Ask = (question: QuestionBody, then?: () => void) => void;

function GameForms({ session, view, ask }: HostProps & { ask: Ask }): VNode {
  const game = useGameSession(view.round?.game ?? "").view.value;
  if (!game) return <p class="muted">Finding the game…</p>;
  return (
    <>
      {!isOver(game.state) && !game.error && <EntryForm game={game} ask={ask} />}
      <SquareForm game={game} ask={ask} />
      <FileForm session={session} game={game} ask={ask} />
    </>
  );
}

interface FormsProps extends HostProps {
  /** Opens on the questions about the game. */
  gameFirst?: boolean;
  onAsked: () => void;
}

export function QuestionForms({ gameFirst = false, onAsked, ...props }: FormsProps): VNode {
  const [aboutGame, setAboutGame] = useState(gameFirst);
  const { run, error } = useAction();
  const ask: Ask = (question, then) =>
    void run(() => props.session.call("POST", "/ballot", question).then(then).then(onAsked));
  const hasGame = can(props.view, "ask");
  return (
    <>
      {hasGame && (
        <div class="row question-kinds">
          <button type="button" aria-pressed={!aboutGame} onClick={() => setAboutGame(false)}>
            Multiple choice
          </button>
          <button type="button" aria-pressed={aboutGame} onClick={() => setAboutGame(true)}>
            About the game
          </button>
        </div>
      )}
      {hasGame && aboutGame ? <GameForms {...props} ask={ask} /> : <ChoiceForm ask={ask} />}
      <Trouble error={error} />
    </>
  );
}

/** Opens the forms for a question of the host's own. */
export function AskButton({ class: style, ...props }: HostProps & { class?: string }): VNode {
  return (
    <Opener label="Ask…" title="Ask a question" class={style} disabled={!can(props.view, "choose")}>
      {(close) => <QuestionForms {...props} onAsked={close} />}
    </Opener>
  );
}
