import "./editor.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Kind } from "../../shared/game.ts";
import type { Square } from "../../shared/grid.ts";
import type { MapCheck } from "../../shared/workshop.ts";
import type { Overlay } from "../board/overlay.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { Icon } from "../components/Icon.tsx";
import { Page } from "../components/Page.tsx";
import { KINDS } from "../game/kinds.ts";
import { takesKeys, useKeys } from "../keys.ts";
import { useAnswer } from "../workshop/answer.ts";
import { desk } from "../workshop/editor/desk.ts";
import { Easel } from "../workshop/editor/Easel.tsx";
import { errorsOf, Findings } from "../workshop/editor/Findings.tsx";
import { checkMap, download, play, takeToClass } from "../workshop/editor/files.ts";
import { Palette } from "../workshop/editor/Palette.tsx";
import { SheetTools } from "../workshop/editor/SheetTools.tsx";
import { CANVASES, isRagged, resized, squareOf, textOf } from "../workshop/editor/sheet.ts";
import { routeOf } from "../workshop/route.ts";

function overlayOf(kind: Kind, check: MapCheck | null): Overlay {
  if (check?.solution?.result === "escape") return { route: routeOf(check.draft, check.solution.moves) };
  const squares = check ? errorsOf(check).flatMap((problem) => squareOf(kind, problem) ?? []) : [];
  return { marks: squares.map((square) => ({ ...square, tone: "bad" })) };
}

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) desk.redo();
  else desk.undo();
}

function Header({ kind }: { kind: Kind }): VNode {
  return (
    <>
      <h1>Map editor</h1>
      <fieldset class="row" aria-label="Game">
        {(Object.keys(KINDS) as Kind[]).map((each) => (
          <button
            key={each}
            type="button"
            class="small"
            aria-pressed={each === kind}
            onClick={() => desk.switchTo(each)}
          >
            {KINDS[each].name}
          </button>
        ))}
      </fieldset>
      <div class="row push">
        <button type="button" class="small" disabled={desk.past.value.length === 0} onClick={desk.undo}>
          Undo
        </button>
        <button type="button" class="small" disabled={desk.future.value.length === 0} onClick={desk.redo}>
          Redo
        </button>
      </div>
    </>
  );
}

export default function Editor(): VNode {
  const sheet = desk.sheet.value;
  const { kind, size } = sheet;
  const { brushes } = CANVASES[kind];
  const [chosen, setChosen] = useState<Partial<Record<Kind, string>>>({});
  const brush = chosen[kind] ?? brushes.charAt(1);
  const setBrush = (symbol: string): void => setChosen({ ...chosen, [kind]: symbol });
  const cursor = useSignal<Square | null>(null);
  const leaving = useAction();

  const text = useMemo(() => textOf(sheet), [sheet]);
  const { value, fresh, error } = useAnswer(text, async () => ({
    kind,
    check: await checkMap(kind, { text }),
  }));
  // The last check stays up while the next is on its way, so that nothing flickers under the brush.
  const check = value?.kind === kind ? value.check : null;
  const overlay = useMemo(() => overlayOf(kind, check), [check]);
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
        <Easel brush={brush} overlay={overlay} cursor={cursor} />
      </div>
      <div class="stack editor-side">
        <section class="card stack" aria-label="This map" aria-busy={!fresh}>
          <Findings sheet={sheet} check={check} error={error} onVisit={visit} />
          {isRagged(sheet) && (
            <button type="button" onClick={() => desk.replace(resized(sheet, size))}>
              Trim and fill to {size.rows} × {size.cols}
            </button>
          )}
          <div class="editor-exits">
            <button
              type="button"
              class="primary"
              disabled={broken}
              onClick={() => leaving.run(() => play(sheet))}
            >
              <Icon name="play" />
              Play
            </button>
            <button type="button" onClick={() => download(sheet)}>
              <Icon name="download" />
              Download
            </button>
            <button type="button" disabled={broken} onClick={() => leaving.run(() => takeToClass(sheet))}>
              Use in a class
            </button>
          </div>
          <Alert text={leaving.error?.message} />
        </section>
        <SheetTools />
      </div>
    </Page>
  );
}
