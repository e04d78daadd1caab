import { effect, signal } from "@preact/signals";
import type { Kind } from "../../../shared/game.ts";
import type { Square } from "../../../shared/grid.ts";
import { storedForTab } from "../../storage.ts";
import { CANVASES, newSheet, painted, type Sheet } from "./sheet.ts";

const MOST_UNDOS = 200;

function restore(): Sheet {
  try {
    const sheet: Sheet = JSON.parse(storedForTab.get("editor") ?? "");
    if (sheet.kind in CANVASES && sheet.size.rows > 0 && sheet.rows.length > 0) return sheet;
  } catch {
    // Nothing was saved.
  }
  return newSheet("pirates");
}

/** The sheet and its history. The sheet outlives the page, so that trying a map out does not lose it. */
class Desk {
  readonly sheet = signal(restore());
  readonly past = signal<Sheet[]>([]);
  readonly future = signal<Sheet[]>([]);
  /** Whether the stroke under way has changed anything yet: a whole stroke is one step to undo. */
  private strokeRecorded = false;

  constructor() {
    effect(() => storedForTab.set("editor", JSON.stringify(this.sheet.value)));
  }

  replace(sheet: Sheet): void {
    this.past.value = [...this.past.value.slice(1 - MOST_UNDOS), this.sheet.value];
    this.future.value = [];
    this.sheet.value = sheet;
  }

  paint(square: Square, symbol: string, startsStroke: boolean): void {
    if (startsStroke) this.strokeRecorded = false;
    const sheet = painted(this.sheet.value, square, symbol);
    if (sheet === this.sheet.value) return;
    if (this.strokeRecorded) this.sheet.value = sheet;
    else this.replace(sheet);
    this.strokeRecorded = true;
  }

  /** Goes back to the last map of that kind, if there was one. */
  switchTo(kind: Kind): void {
    if (kind === this.sheet.value.kind) return;
    this.replace(this.past.value.findLast((sheet) => sheet.kind === kind) ?? newSheet(kind));
  }

  readonly undo = (): void => this.travel(this.past, this.future);
  readonly redo = (): void => this.travel(this.future, this.past);

  private travel(from: Desk["past"], to: Desk["past"]): void {
    const sheet = from.value.at(-1);
    if (!sheet) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.sheet.value];
    this.sheet.value = sheet;
    this.strokeRecorded = false;
  }
}

export const desk = new Desk();
