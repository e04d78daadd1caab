import "./editor.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Square } from "../../shared/base/grid.ts";
import type { Kind } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import type { MapCheck } from "../../shared/workshop.ts";
import type { Overlay } from "../board/overlay.ts";
import { shortcutOf, takesKeys, useKeys } from "../browser/keys.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { Icon } from "../components/Icon.tsx";
import { Page } from "../components/Page.tsx";
import { chosenRules } from "../maps/chosen-rules.ts";
import { RuleFields } from "../maps/RuleFields.tsx";
import { useRequest } from "../net/request.ts";
import { DraftTools } from "./DraftTools.tsx";
import {
  EDITABLE,
  editingOf,
  isRagged,
  type MapDraft,
  resized,
  squareOf,
  swappedSize,
  textOf,
  unknownIn,
} from "./draft.ts";
import { EditorCanvas } from "./EditorCanvas.tsx";
import { errorsOf, Findings } from "./Findings.tsx";
import { checkMap, download, play, takeToClass } from "./files.ts";
import { Palette } from "./Palette.tsx";
import { store } from "./store.ts";

function overlayOf(draft: MapDraft, check: MapCheck | null): Overlay {
  if (check?.solution?.result === "escape")
    return { route: editingOf(draft.kind).route?.(check.draft, check.solution.moves) };
  if (swappedSize(draft)) return {};
  const squares = check ? errorsOf(check).flatMap((problem) => squareOf(draft, problem) ?? []) : [];
  const unknown = unknownIn(draft).map(({ text, ...square }) => ({ ...square, label: text.slice(0, 6) }));
  return { marks: [...squares, ...unknown].map((mark) => ({ ...mark, tone: "bad" })) };
}

function undoByKey(event: KeyboardEvent): void {
  const key = shortcutOf(event);
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) store.redo();
  else store.undo();
}

function Header({ kind }: { kind: Kind }): VNode {
  return (
    <>
      <h1>Map editor</h1>
      <fieldset class="row" aria-label="Game">
        {EDITABLE.map((each) => (
          <button
            key={each}
            type="button"
            class="small"
            aria-pressed={each === kind}
            onClick={() => store.switchTo(each)}
          >
            {FACTS[each].title}
          </button>
        ))}
      </fieldset>
      <div class="row push">
        <button type="button" class="small" disabled={store.past.value.length === 0} onClick={store.undo}>
          Undo
        </button>
        <button type="button" class="small" disabled={store.future.value.length === 0} onClick={store.redo}>
          Redo
        </button>
      </div>
    </>
  );
}

export default function Editor(): VNode {
  const draft = store.draft.value;
  const { kind, size } = draft;
  const { brushes } = editingOf(kind);
  const [chosen, setChosen] = useState<Partial<Record<Kind, string>>>({});
  const brush = chosen[kind] ?? brushes.charAt(1);
  const setBrush = (symbol: string): void => setChosen({ ...chosen, [kind]: symbol });
  const cursor = useSignal<Square | null>(null);
  const leaving = useAction();

  const text = useMemo(() => textOf(draft), [draft]);
  const { value, fresh, error } = useRequest(JSON.stringify([text, chosenRules(kind)]), async () => ({
    kind,
    check: await checkMap(kind, { text }),
  }));
  // The last check stays up while the next is on its way, so that nothing flickers under the brush.
  const check = value?.kind === kind ? value.check : null;
  const overlay = useMemo(() => overlayOf(draft, check), [draft, check]);
  const broken = check !== null && errorsOf(check).length > 0;

  useKeys((event, target) => {
    const symbol = /^\d$/.test(event.key) && !takesKeys(target) ? brushes[Number(event.key)] : undefined;
    if (symbol) setBrush(symbol);
    return symbol !== undefined;
  });
  useEffect(() => {
    document.addEventListener("keydown", undoByKey);
    return () => document.removeEventListener("keydown", undoByKey);
  }, []);

  function visit(square: Square): void {
    cursor.value = square;
    document.getElementById("easel")?.focus();
  }

  return (
    <Page title="Map editor" header={<Header kind={kind} />} class="wide editor">
      <div class="editor-work">
        <Palette kind={kind} brush={brush} onBrush={setBrush} />
        <EditorCanvas brush={brush} overlay={overlay} cursor={cursor} />
      </div>
      <div class="stack editor-side">
        <section class="card stack" aria-label="This map" aria-busy={!fresh}>
          <Findings draft={draft} check={check} error={error} onVisit={visit} />
          <RuleFields kind={kind} />
          {isRagged(draft) && !swappedSize(draft) && (
            <button type="button" onClick={() => store.replace(resized(draft, size))}>
              Trim and fill to {size.rows} × {size.cols}
            </button>
          )}
          <div class="editor-exits">
            <button
              type="button"
              class="primary"
              disabled={broken}
              onClick={() => leaving.run(() => play(draft))}
            >
              <Icon name="play" />
              Play
            </button>
            <button type="button" onClick={() => download(draft)}>
              <Icon name="download" />
              Download
            </button>
            <button type="button" disabled={broken} onClick={() => leaving.run(() => takeToClass(draft))}>
              Use in a class
            </button>
          </div>
          <Alert text={leaving.error?.message} />
        </section>
        <DraftTools />
      </div>
    </Page>
  );
}
