import { effect, signal } from "@preact/signals";
import type { Square } from "../../shared/base/grid.ts";
import type { Kind } from "../../shared/game.ts";
import { storedForTab } from "../browser/storage.ts";
import { SHOWCASE } from "../games/index.ts";
import { EDITABLE, type MapDraft, newDraft, painted } from "./draft.ts";

const MOST_UNDOS = 200;

function restore(): MapDraft {
  try {
    const draft: MapDraft = JSON.parse(storedForTab.get("editor") ?? "");
    if (EDITABLE.includes(draft.kind) && draft.size.rows > 0 && draft.rows.length > 0) return draft;
  } catch {
    // Nothing was saved.
  }
  return newDraft(SHOWCASE);
}

/** The draft and its history. The draft outlives the page, so that trying a map out does not lose it. */
class EditorStore {
  readonly draft = signal(restore());
  readonly past = signal<MapDraft[]>([]);
  readonly future = signal<MapDraft[]>([]);
  /** Whether the stroke under way has changed anything yet: a whole stroke is one step to undo. */
  private strokeRecorded = false;

  constructor() {
    effect(() => storedForTab.set("editor", JSON.stringify(this.draft.value)));
  }

  replace(draft: MapDraft): void {
    this.past.value = [...this.past.value.slice(1 - MOST_UNDOS), this.draft.value];
    this.future.value = [];
    this.draft.value = draft;
  }

  paint(square: Square, symbol: string, startsStroke: boolean): void {
    if (startsStroke) this.strokeRecorded = false;
    const draft = painted(this.draft.value, square, symbol);
    if (draft === this.draft.value) return;
    if (this.strokeRecorded) this.draft.value = draft;
    else this.replace(draft);
    this.strokeRecorded = true;
  }

  /** Goes back to the last map of that kind, if there was one. */
  switchTo(kind: Kind): void {
    if (kind === this.draft.value.kind) return;
    this.replace(this.past.value.findLast((draft) => draft.kind === kind) ?? newDraft(kind));
  }

  readonly undo = (): void => this.travel(this.past, this.future);
  readonly redo = (): void => this.travel(this.future, this.past);

  private travel(from: EditorStore["past"], to: EditorStore["past"]): void {
    const draft = from.value.at(-1);
    if (!draft) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.draft.value];
    this.draft.value = draft;
    this.strokeRecorded = false;
  }
}

export const store = new EditorStore();
