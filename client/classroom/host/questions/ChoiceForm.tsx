import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHOICE_LETTERS } from "../../../../shared/class-limits.ts";
import type { ChoiceBody } from "../../../../shared/questions.ts";

interface Draft {
  choose: string;
  /** By row of the form. Rows that are left empty are not asked. */
  options: string[];
  right: number | null;
}

const EMPTY: Draft = { choose: "", options: [], right: null };
const FIRST_ROWS = 4;

/** It outlives its dialog, which a clicker's Escape can close in the middle of a sentence. */
const draft = signal(EMPTY);

function bodyOf({ choose, options, right }: Draft): ChoiceBody {
  const rows = options.flatMap((text, row) => (text.trim() ? row : []));
  const answer = right === null ? undefined : CHOICE_LETTERS[rows.indexOf(right)];
  return { ask: "choice", choose, options: options.filter((text) => text.trim()), answer };
}

/** A multiple-choice question. `ask` calls `then` if the server takes it. */
export function ChoiceForm({ ask }: { ask: (question: ChoiceBody, then: () => void) => void }): VNode {
  const { choose, options, right } = draft.value;
  const first = useRef<HTMLInputElement>(null);
  const change = (changes: Partial<Draft>): void => {
    draft.value = { ...draft.value, ...changes };
  };
  // There is always an empty row to type the next option in.
  const letters = CHOICE_LETTERS.slice(0, Math.max(FIRST_ROWS, options.findLastIndex(Boolean) + 2));
  const write = (row: number, text: string): void =>
    change({ options: CHOICE_LETTERS.map((_, each) => (each === row ? text : (options[each] ?? ""))) });
  // The dialog opens after its contents, and gives the focus to an element with this attribute.
  useLayoutEffect(() => first.current?.setAttribute("autofocus", ""), []);
  function submit(event: Event): void {
    event.preventDefault();
    ask(bodyOf(draft.value), () => change(EMPTY));
  }
  return (
    <form class="stack choice-form" onSubmit={submit}>
      <label class="field">
        <span>Question</span>
        <input
          ref={first}
          value={choose}
          required
          dir="auto"
          autocomplete="off"
          onInput={(event) => change({ choose: event.currentTarget.value })}
        />
      </label>
      {letters.map((letter, row) => (
        <label key={letter} class="check">
          <b>{letter}</b>
          <input
            aria-label={`Option ${letter}`}
            value={options[row] ?? ""}
            required={row < 2 || row === right}
            pattern=".*\S.*"
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => write(row, event.currentTarget.value)}
          />
        </label>
      ))}
      <div class="inline-form">
        <label class="field">
          <span>Right answer</span>
          <select
            value={right ?? ""}
            onChange={({ currentTarget: { value } }) => change({ right: value ? Number(value) : null })}
          >
            <option value="">None: it is a poll</option>
            {letters.map((letter, row) => (
              <option key={letter} value={row}>
                {letter}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="primary">
          Ask the class
        </button>
      </div>
    </form>
  );
}
