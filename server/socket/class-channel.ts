import type { ClassView, RosterRow } from "../../shared/classroom.ts";
import { type Broadcaster, Feed } from "./feed.ts";
import { frame } from "./frame.ts";

/** What one kind of screen is shown of a class. */
export interface Picture {
  view: ClassView;
  /** Students get no roster. */
  rows: RosterRow[] | null;
}

/** Everything but the counts that change with each vote and each arrival. */
function substanceOf({ students: _, ballot, ...rest }: ClassView): string {
  return JSON.stringify([rest, ballot?.id, ballot?.closesAt]);
}

/** Sends one kind of screen only what differs from the last picture that it was sent. */
export class ClassChannel {
  readonly feed: Feed;
  readonly #draw: () => Picture;
  readonly #countsEveryMs: number;
  #view: { value: ClassView; text: string; time: number } | null = null;
  #rows: Map<string, { value: RosterRow; text: string }> | null = null;
  #whole: Buffer | null = null;

  /** A change to nothing but counts waits until `countsEveryMs` have passed since the last view. */
  constructor(broadcaster: Broadcaster, draw: () => Picture, countsEveryMs = 0) {
    this.feed = new Feed(broadcaster, () => this.whole());
    this.#draw = draw;
    this.#countsEveryMs = countsEveryMs;
  }

  /** The picture that the feed's next message will build on. */
  whole(): Buffer {
    if (this.feed.size === 0) this.#send(true);
    if (!this.#whole && this.#view) {
      const { value: view } = this.#view;
      const rows = this.#rows && Array.from(this.#rows.values(), ({ value }) => value);
      const roster = rows ? [frame({ type: "roster", class: view.class, full: true, rows, gone: [] })] : [];
      this.#whole = Buffer.concat([frame({ type: "class", ...view }), ...roster]);
    }
    return this.#whole ?? Buffer.alloc(0);
  }

  /** True if a change was held back for later. */
  update(): boolean {
    return this.feed.size > 0 && this.#send(false);
  }

  #send(atOnce: boolean): boolean {
    const { view, rows } = this.#draw();
    const text = JSON.stringify(view);
    const last = this.#view;
    const changed = text !== last?.text;
    const tooSoon = !atOnce && last !== null && performance.now() - last.time < this.#countsEveryMs;
    const held = changed && tooSoon && substanceOf(view) === substanceOf(last.value);
    if (changed && !held) {
      this.#view = { value: view, text, time: performance.now() };
      this.#whole = null;
      this.feed.publish({ type: "class", ...view });
    }
    if (rows) this.#sendRows(view.class, rows);
    return held;
  }

  #sendRows(code: string, rows: RosterRow[]): void {
    const before = this.#rows;
    const after = new Map(rows.map((value) => [value.id, { value, text: JSON.stringify(value) }]));
    const changed = rows.filter(({ id }) => before?.get(id)?.text !== after.get(id)?.text);
    const gone = [...(before?.keys() ?? [])].filter((id) => !after.has(id));
    this.#rows = after;
    if (changed.length === 0 && gone.length === 0) return;
    this.#whole = null;
    this.feed.publish({ type: "roster", class: code, full: false, rows: changed, gone });
  }
}
