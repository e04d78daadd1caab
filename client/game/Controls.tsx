import "./controls.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kind } from "../../shared/game.ts";
import { Board } from "../board/Board.tsx";
import { takesKeys, useKeys } from "../browser/keys.ts";
import { artOf, GAMES } from "../games/index.ts";
import { offline } from "../net/status.ts";
import { aimedEntry } from "./input.ts";
import type { GameSession } from "./session/session.ts";

interface EntryProps {
  kind: Kind;
  enter: (input: string) => void;
  /** The text of the button, if it is not the game's own. */
  action?: string;
  /** Nothing can be sent for now. The box keeps its focus and its text. */
  held?: boolean;
  /** Whether the box takes the focus when it appears. */
  grabsFocus?: boolean;
}

const PLAIN_BOX = { label: "Your entry", placeholder: "", action: "Send" };

/** Sends exactly what is typed. With nothing typed it sends the square aimed at, or else an empty line. */
export function EntryBox({ kind, enter, action, held, grabsFocus = true }: EntryProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const words = GAMES[kind].entryBox ?? PLAIN_BOX;
  // Not on a phone, where the keyboard would cover the board.
  useLayoutEffect(() => {
    if (grabsFocus && matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);
  useKeys((event, target) => {
    if (/^\S$/.test(event.key) && !takesKeys(target)) box.current?.focus();
    return event.key === "Enter" && event.repeat && target === box.current;
  });

  function submit(event: Event): void {
    event.preventDefault();
    if (!box.current) return;
    enter(box.current.value || (aimedEntry.value ?? ""));
    box.current.value = "";
  }

  return (
    <form class="entry" onSubmit={submit}>
      <input
        ref={box}
        type="text"
        data-entry
        aria-label={words.label}
        placeholder={aimedEntry.value ?? words.placeholder}
        autocomplete="off"
        autocapitalize="none"
        // As a property, Safari and Chromium want a boolean, and would take "off" for true.
        {...{ autoCorrect: "off" }}
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="primary" disabled={held}>
        {action ?? words.action}
      </button>
    </form>
  );
}

export function Controls(props: EntryProps): VNode {
  const { kind, enter, held } = props;
  const { Buttons } = GAMES[kind];
  return (
    <div class="controls">
      <EntryBox {...props} />
      {Buttons && (
        <fieldset disabled={held}>
          <Buttons enter={enter} />
        </fieldset>
      )}
    </div>
  );
}

/** Says why an entry was not run, or has not been yet. */
export function EntryNotice({ session }: { session: GameSession }): VNode {
  const waiting = offline.value ? session.outbox.size.value : 0;
  const text = waiting
    ? `${waiting === 1 ? "Your move is" : `${waiting} moves are`} waiting for the connection.`
    : session.refusal.value;
  return (
    <div class="entry-notice" role="alert">
      {text && <p class="notice warn">{text}</p>}
    </div>
  );
}

export function Instructions({ kind }: { kind: Kind }): VNode {
  const { instructions, legend } = GAMES[kind];
  return (
    <div class="instructions">
      {instructions && <p>{instructions}</p>}
      <ul>
        {Object.entries(legend).map(([symbol, meaning]) => (
          <li key={symbol}>
            <span aria-hidden="true">
              <Board art={artOf(kind)} board={[symbol]} label={meaning} thumbnail />
            </span>
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
