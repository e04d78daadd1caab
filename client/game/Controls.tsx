import "./controls.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kind } from "../../shared/game.ts";
import { Board } from "../board/Board.tsx";
import { Icon } from "../components/Icon.tsx";
import { takesKeys, useKeys } from "../keys.ts";
import { offline } from "../net/status.ts";
import { KINDS } from "./kinds.ts";
import type { GameSession } from "./session.ts";

interface EntryProps {
  kind: Kind;
  enter: (input: string) => void;
}

/** Sends exactly what is typed, an empty line too. */
export function EntryBox({ kind, enter, action }: EntryProps & { action?: string }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const fires = kind === "battleship";
  // Not on a phone, where the keyboard would cover the board.
  useLayoutEffect(() => {
    if (matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);
  useKeys((event, target) => {
    if (/^\S$/.test(event.key) && !takesKeys(target)) box.current?.focus();
    return event.key === "Enter" && event.repeat && target === box.current;
  });

  function submit(event: Event): void {
    event.preventDefault();
    if (!box.current) return;
    enter(box.current.value);
    box.current.value = "";
  }

  return (
    <form class="entry" onSubmit={submit}>
      <input
        ref={box}
        type="text"
        data-entry
        aria-label={fires ? "Row and column" : "Direction"}
        placeholder={fires ? "row column: 2 3" : "n, e, s or w"}
        autocomplete="off"
        autocapitalize="none"
        // As a property, Safari and Chromium want a boolean, and would take "off" for true.
        {...{ autoCorrect: "off" }}
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="primary">
        {action ?? (fires ? "Fire" : "Send")}
      </button>
    </form>
  );
}

const HEADINGS = [
  ["w", "West"],
  ["n", "North"],
  ["s", "South"],
  ["e", "East"],
] as const;

/** Pirates' buttons: they enter `n`, `e`, `s`, `w` or `wait`. `chosen` shows as pressed. */
export function Helm({ enter, chosen }: Pick<EntryProps, "enter"> & { chosen?: string | null }): VNode {
  const pressed = (input: string): boolean | undefined =>
    chosen === undefined ? undefined : chosen === input;
  return (
    <fieldset class="helm" aria-label="Helm">
      {HEADINGS.map(([input, name]) => (
        <button
          key={input}
          type="button"
          class={`helm-${input}`}
          aria-label={name}
          aria-pressed={pressed(input)}
          onClick={() => enter(input)}
        >
          <Icon name={input} />
        </button>
      ))}
      <button type="button" class="helm-wait" aria-pressed={pressed("wait")} onClick={() => enter("wait")}>
        Wait
      </button>
    </fieldset>
  );
}

export function Controls({ kind, enter }: EntryProps): VNode {
  return (
    <div class="controls">
      <EntryBox kind={kind} enter={enter} />
      {kind === "pirates" && <Helm enter={enter} />}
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
  const { instructions, legend } = KINDS[kind];
  return (
    <div class="instructions">
      <p>{instructions}</p>
      <ul>
        {Object.entries(legend).map(([symbol, meaning]) => (
          <li key={symbol}>
            <span aria-hidden="true">
              <Board kind={kind} board={[symbol]} label={meaning} thumbnail />
            </span>
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
