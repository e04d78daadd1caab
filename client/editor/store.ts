import { effect, signal } from "@preact/signals";
import type { Square } from "../../shared/base/grid.ts";
import type { Kind } from "../../shared/game.ts";
import { storedForTab } from "../browser/storage.ts";
import { SHOWCASE } from "../games/index.ts";
import { EDITABLE, type MapDraft, newDraft, painted } from "./draft.ts";

const MOST_UNDOS = 200;
const MOST_UNDOS_SAVED = 20;

function isUsable(draft: MapDraft): boolean {
  return EDITABLE.includes(draft.kind) && draft.size?.rows > 0 && draft.rows?.length > 0;
}

function restore(key: string): MapDraft[] {
  return [storedForTab.getJson<MapDraft | MapDraft[]>(key) ?? []].flat().filter(isUsable);
}

/** The latest drafts, and however old it is, the last of each game. */
function trimmed(drafts: readonly MapDraft[], most: number): MapDraft[] {
  const lasts = EDITABLE.map((kind) => drafts.findLastIndex((draft) => draft.kind === kind));
  return drafts.filter((_, index) => index >= drafts.length - most || lasts.includes(index));
}

/** The draft and its history. They outlive the page, so that neither trying a map out nor a reload loses one. */
class EditorStore {
  readonly draft = signal(restore("editor")[0] ?? newDraft(SHOWCASE));
  readonly past = signal(restore("editor-past"));
  readonly future = signal<MapDraft[]>([]);
  /** Whether the stroke under way has changed anything yet: a whole stroke is one step to undo. */
  private strokeRecorded = false;

  constructor() {
    effect(() => storedForTab.set("editor", JSON.stringify(this.draft.value)));
    effect(() => storedForTab.set("editor-past", JSON.stringify(trimmed(this.past.value, MOST_UNDOS_SAVED))));
  }

  replace(draft: MapDraft): void {
    this.past.value = trimmed([...this.past.value, this.draft.value], MOST_UNDOS);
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
