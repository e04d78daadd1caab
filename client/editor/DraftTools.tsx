import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_MAP_SIDE } from "../../shared/base/map-text.ts";
import type { MapCheck } from "../../shared/workshop.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { GAMES } from "../games/index.ts";
import { FileButton, useDropAndPaste } from "../maps/OwnMap.tsx";
import { type OwnFile, readOwnFile } from "../maps/own-file.ts";
import { editingOf, type MapDraft, newDraft, withSize } from "./draft.ts";
import { FileReport } from "./Findings.tsx";
import { openFile, randomDraft } from "./files.ts";
import { store } from "./store.ts";

function SideField({ label, side }: { label: string; side: "rows" | "cols" }): VNode {
  const draft = store.draft.value;
  const input = useRef<HTMLInputElement>(null);
  function showSize(): void {
    if (input.current) input.current.value = `${store.draft.peek().size[side]}`;
  }
  useLayoutEffect(showSize, [draft]);
  return (
    <label class="field">
      <span>{label}</span>
      {/* Not controlled, or a check that arrives would undo the typing. */}
      <input
        ref={input}
        onBlur={showSize}
        type="number"
        required
        min={1}
        max={MAX_MAP_SIDE}
        onChange={({ currentTarget }) => {
          if (!currentTarget.reportValidity()) return;
          store.replace(withSize(draft, { ...draft.size, [side]: currentTarget.valueAsNumber }));
        }}
      />
    </label>
  );
}

/** The ways to start a map: blank, random or from a file. Each can be undone. */
export function DraftTools(): VNode {
  const draft = store.draft.value;
  const { generator } = GAMES[draft.kind];
  const difficulties = generator?.difficulties ?? [];
  const [chosen, setChosen] = useState("");
  const difficulty = difficulties.includes(chosen)
    ? chosen
    : difficulties[Math.floor(difficulties.length / 2)];
  const [opened, setOpened] = useState<{ name: string; draft: MapDraft; check: MapCheck } | null>(null);
  const action = useAction();

  const start = (make: () => MapDraft | Promise<MapDraft>): Promise<void> =>
    action.run(async () => {
      setOpened(null);
      store.replace(await make());
    });
  async function open(file: OwnFile): Promise<MapDraft> {
    const result = await openFile(file, draft.kind);
    setOpened({ ...result, name: file.name ?? "the pasted text" });
    return result.draft;
  }
  const onFile = (file: File): void => void start(async () => open(await readOwnFile(file)));
  useDropAndPaste({ onFile, onText: (text) => void start(() => open({ text })) });

  return (
    <section class="card stack" aria-label="Start a map" aria-busy={action.busy}>
      {editingOf(draft.kind).resizable && (
        <div class="sides">
          <SideField label="Rows" side="rows" />
          <SideField label="Columns" side="cols" />
        </div>
      )}
      <div class="row">
        <button type="button" class="small" onClick={() => start(() => newDraft(draft.kind, draft.size))}>
          Blank
        </button>
        {generator && (
          <button type="button" class="small" onClick={() => start(() => randomDraft(draft, difficulty))}>
            Random
          </button>
        )}
        {difficulty && (
          <select
            aria-label="Difficulty of a random map"
            value={difficulty}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {difficulties.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
      </div>
      <p class="row muted">
        <FileButton onFile={onFile} /> or drop or paste one.
      </p>
      <Alert text={action.error?.message} />
      {opened?.draft.kind === draft.kind && <FileReport {...opened} />}
    </section>
  );
}
