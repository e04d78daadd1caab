import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sizeOf } from "../../../../shared/base/grid.ts";
import type { View } from "../../../../shared/game.ts";
import type { MapList, MapSource } from "../../../../shared/maps.ts";
import type { QuestionBody } from "../../../../shared/questions.ts";
import { useAction } from "../../../components/action.ts";
import type { ClassSession } from "../../class-session.ts";
import { topicsOf } from "./topics.ts";

// The forms for questions that the game's own machine marks.

interface FormProps {
  game: View;
  ask: (question: QuestionBody) => void;
}

function fieldsOf(event: SubmitEvent): FormData {
  event.preventDefault();
  return new FormData(event.currentTarget as HTMLFormElement);
}

export function EntryForm({ game, ask }: FormProps): VNode {
  const topics = topicsOf(game);
  function submit(event: SubmitEvent): void {
    const fields = fieldsOf(event);
    const [, about] = topics.get(String(fields.get("topic"))) ?? [];
    if (about) ask(about(String(fields.get("input"))));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <select name="topic" aria-label="What to ask about the entry">
        {[...topics].map(([key, [label]]) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
      <div class="inline-form">
        <label class="field">
          <span>Entry</span>
          <input name="input" autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
        <button type="submit" class="primary">
          Ask about the entry
        </button>
      </div>
    </form>
  );
}

export function SquareForm({ game, ask }: FormProps): VNode | null {
  const { rows, cols } = sizeOf(game.board);
  if (rows === 0) return null;
  function submit(event: SubmitEvent): void {
    const fields = fieldsOf(event);
    ask({ ask: "square", square: [Number(fields.get("row")), Number(fields.get("col"))] });
  }
  const index = (name: string, label: string, count: number): VNode => (
    <label class="field">
      <span>{label}</span>
      <input name={name} type="number" inputMode="numeric" min={0} max={count - 1} required />
    </label>
  );
  return (
    <form class="stack" onSubmit={submit}>
      <h3>
        Which square is <code>map[row][col]</code>?
      </h3>
      <div class="inline-form">
        {index("row", "Row", rows)}
        {index("col", "Column", cols)}
        <button type="submit" class="primary">
          Ask for the square
        </button>
      </div>
    </form>
  );
}

export function FileForm({ session, game, ask }: FormProps & { session: ClassSession }): VNode {
  const [samples, setSamples] = useState<string[]>([]);
  const [own, setOwn] = useState(false);
  const listing = useAction({ retry: true });
  useEffect(() => {
    void listing.run(async () => {
      const { broken } = await session.call<MapList>("GET", "/maps");
      setSamples(broken.filter(({ kind }) => kind === game.kind).map(({ name }) => name));
    });
  }, []);
  function submit(event: SubmitEvent): void {
    const fields = fieldsOf(event);
    const name = String(fields.get("name") ?? "");
    const map: MapSource = name ? { name } : { text: String(fields.get("text") ?? "") };
    ask({ ask: "error", map, strict: fields.has("strict") });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <h3>Which error does this file give?</h3>
      <div class="inline-form">
        <label class="field">
          <span>File</span>
          <select name="name" onChange={(event) => setOwn(event.currentTarget.value === "")}>
            {samples.map((name) => (
              <option key={name} value={name}>
                {name.replace(`broken/${game.kind}-`, "")}
              </option>
            ))}
            {samples.length > 0 && <option value="">One that I type</option>}
          </select>
        </label>
        <button type="submit" class="primary" disabled={listing.busy}>
          Ask for the error
        </button>
      </div>
      {(own || listing.error) && (
        <>
          <textarea
            name="text"
            class="asked-text"
            aria-label="The file's text"
            rows={6}
            wrap="off"
            spellcheck={false}
          />
          <label class="check">
            <input type="checkbox" name="strict" />
            Read it strictly, as the assignment does
          </label>
        </>
      )}
    </form>
  );
}
