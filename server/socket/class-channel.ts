import type { ClassView, RosterRow } from "../../shared/classroom.ts";
import { fewChanges } from "../../shared/view.ts";
import { type Broadcaster, Feed } from "./feed.ts";
import { frame } from "./frame.ts";

/** The seats whose students' rows are to be drawn. */
export type Movers = readonly string[] | "anyone";

/** What one kind of screen is shown of a class. */
export interface Picture {
  view: ClassView;
  /** The movers' rows. Students get no roster. */
  rows: RosterRow[] | null;
  /** The seats that were looked at and have no row on this screen. */
  rowless: readonly string[];
  /** Every seat in the class, by id. The same object stands for the same seats. */
  roster: ReadonlyMap<string, unknown>;
}

interface ChannelOptions {
  /** A change to nothing but counts waits until this long after the last view. */
  countsEveryMs?: number;
}

/** The view without the counts that change with each vote and each arrival. */
function substanceOf({ students: _students, revision: _revision, ballot, ...rest }: ClassView): string {
  return JSON.stringify([rest, ballot?.id, ballot?.closesAt, ballot?.closed]);
}

/** Deep equality that stops at shared parts, such as an unchanged board. Serialising every row cost far more. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!alike(left[key], right[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}

function asChanges(row: RosterRow, before: RosterRow | undefined): RosterRow {
  const { board, ...rest } = row;
  const changes = board && before?.board && fewChanges(before.board, board);
  return changes ? { ...rest, changes } : row;
}

/** Sends one kind of screen only what differs from the last picture that it was sent. */
export class ClassChannel {
  readonly feed: Feed;
  readonly #draw: (movers: Movers) => Picture;
  readonly #options: ChannelOptions;
  #view: { value: ClassView; text: string; time: number } | null = null;
  #rows: Map<string, RosterRow> | null = null;
  #roster: Picture["roster"] | null = null;
  #whole: Buffer | null = null;

  constructor(broadcaster: Broadcaster, draw: (movers: Movers) => Picture, options: ChannelOptions = {}) {
    this.feed = new Feed(broadcaster, () => this.whole());
    this.#draw = draw;
    this.#options = options;
  }

  /** The picture that the feed's next message will build on. */
  whole(): Buffer {
    if (this.feed.size === 0) this.#send("anyone", true);
    if (!this.#whole && this.#view) {
      const { value: view } = this.#view;
      const rows = this.#rows && [...this.#rows.values()];
      const roster = rows ? [frame({ type: "roster", class: view.class, full: true, rows, gone: [] })] : [];
      this.#whole = Buffer.concat([frame({ type: "class", ...view }), ...roster]);
    }
    return this.#whole ?? Buffer.alloc(0);
  }

  /** True if a change was held back for later. */
  update(movers: Movers): boolean {
    return this.feed.size > 0 && this.#send(movers, false);
  }

  #send(movers: Movers, atOnce: boolean): boolean {
    const picture = this.#draw(movers);
    const { view, rows } = picture;
    const text = JSON.stringify(view);
    const last = this.#view;
    const changed = text !== last?.text;
    const tooSoon =
      !atOnce && last !== null && performance.now() - last.time < (this.#options.countsEveryMs ?? 0);
    const held = changed && tooSoon && substanceOf(view) === substanceOf(last.value);
    if (changed && !held) {
      this.#view = { value: view, text, time: performance.now() };
      this.#whole = null;
      this.feed.publish({ type: "class", ...view });
    }
    if (rows) this.#sendRows(rows, picture);
    return held;
  }

  #sendRows(rows: RosterRow[], { view, rowless, roster }: Picture): void {
    this.#rows ??= new Map();
    const sent = this.#rows;
    const changed = rows.filter((row) => !alike(row, sent.get(row.id)));
    const news = changed.map((row) => asChanges(row, sent.get(row.id)));
    for (const row of changed) sent.set(row.id, row);
    const removed = roster === this.#roster ? [] : [...sent.keys()].filter((id) => !roster.has(id));
    const gone = [...removed, ...rowless].filter((id) => sent.delete(id));
    this.#roster = roster;
    if (changed.length === 0 && gone.length === 0) return;
    this.#whole = null;
    this.feed.publish({ type: "roster", class: view.class, full: false, rows: news, gone });
  }
}
