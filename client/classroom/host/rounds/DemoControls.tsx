import "../../questions/questions.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../../../shared/base/grid.ts";
import type { View } from "../../../../shared/game.ts";
import { isOver } from "../../../../shared/view.ts";
import { stored } from "../../../browser/storage.ts";
import { Controls, EntryNotice } from "../../../game/Controls.tsx";
import { useBoardInput } from "../../../game/input.ts";
import type { GameSession } from "../../../game/session/session.ts";
import type { RoundProps } from "../../class-session.ts";
import { Answers } from "../../questions/Answers.tsx";
import { askedIn } from "../../questions/asked.ts";
import { useThaw } from "../../thaw.ts";
import { Opener } from "../parts/parts.tsx";
import { QuestionForms } from "../questions/AskButton.tsx";
import { QuestionControls } from "../questions/QuestionControls.tsx";
import { topicsOf } from "../questions/topics.ts";

/** An empty entry this soon after another is a second press of Enter. */
const SECOND_ENTER_MS = 700;

/**
 * A switch that is kept through a reload. If "ask first" were forgotten, the next entry would be played with no
 * question.
 */
function useKept(key: string): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(() => stored.get(key));
  return [
    value,
    (next) => {
      stored.set(key, next);
      setValue(next);
    },
  ];
}

interface DemoProps extends RoundProps {
  game: GameSession;
  now: View;
  /** False while the room looks at an earlier moment. */
  live: boolean;
  /** Hears of the square that the arrow keys aim at. */
  onAim: (square: Square | null) => void;
}

/** A demo's entries and questions. No entry can be made while a question is open. */
export function DemoControls({ session, view, round, game, now, live, onAim }: DemoProps): VNode {
  const [askFirst, setAskFirst] = useKept(`ask-first:${view.class}`);
  const [wanted, setWanted] = useKept(`ask-about:${view.class}`);
  const lastEntryAt = useRef(Number.NEGATIVE_INFINITY);
  const hasAsked = useRef(false);
  const asking = askFirst !== null;
  const asked = askedIn(view, now);
  const topics = topicsOf(now);
  const topic = wanted && topics.has(wanted) ? wanted : "outcome";
  const open = view.ballot !== null;
  const enters = live && !isOver(now.state) && !open;
  hasAsked.current ||= asked !== null;
  useThaw(view, game);

  function enter(input: string): void {
    const sinceLast = performance.now() - lastEntryAt.current;
    if (!enters || (input === "" && sinceLast < SECOND_ENTER_MS)) return;
    lastEntryAt.current = performance.now();
    if (asking) session.commands.send(() => ["POST", "/ballot", topics.get(topic)?.[1](input)]);
    else game.enter(input);
  }
  // Only the arrow keys are used here. A touch on the host's board points at a square, and never plays.
  const { cursor } = useBoardInput(now, enters ? enter : null);
  useEffect(() => onAim(cursor ?? null), [cursor]);

  return (
    <>
      <div class="stack demo-controls">
        <div class="ask-choices">
          <label class="check switch">
            <input type="checkbox" checked={asking} onChange={() => setAskFirst(asking ? null : "on")} />
            Ask the class to predict first
          </label>
          <fieldset class="ask-topics" disabled={open}>
            <select
              aria-label="What to ask about the next entry"
              disabled={!asking}
              value={topic}
              onChange={(event) => setWanted(event.currentTarget.value)}
            >
              {[...topics].map(([key, [label]]) => (
                <option key={key} value={key}>
                  {label}
                </option>
              ))}
            </select>
            <Opener label="Square or file…" title="Ask a question">
              {(close) => <QuestionForms session={session} view={view} gameFirst onAsked={close} />}
            </Opener>
          </fieldset>
        </div>
        {(asking || hasAsked.current) && <QuestionControls asked={asked} session={session} view={view} />}
        {!now.error && (
          <fieldset disabled={!live || isOver(now.state)}>
            <Controls
              kind={now.kind}
              enter={enter}
              action={asking ? "Ask" : undefined}
              held={!enters}
              grabsFocus={!view.lesson}
            />
          </fieldset>
        )}
        <EntryNotice session={game} />
      </div>
      {asked && asked.phase !== "open" && <Answers kind={round.kind} asked={asked} />}
    </>
  );
}
