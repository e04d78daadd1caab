import type { Services } from "./services.ts";

/** A game or a class while it is in memory. */
export interface Cached {
  readonly exists: boolean;
  /** Whether someone is watching or something is under way. */
  readonly inUse: boolean;
  readonly journal: { readonly current: boolean; refresh(): Promise<void>; follow(): void; notice(): void };
  close(): void;
}

interface Slot<Item> {
  item: Item;
  loaded: Promise<void>;
  lastUsed: number;
  bytes: number;
}

/**
 * A request may hold an item for a moment without marking it in use, and this is longer than that. If the item were
 * dropped meanwhile and loaded again, there would be two copies.
 */
const SHORTEST_IDLE_MS = 1000;
const SHRINK_EVERY_MS = 100;

/** Loads on demand, and drops what has been idle. The log is the truth; this is only a cache. */
export class StreamCache<Item extends Cached> {
  readonly #slots = new Map<string, Slot<Item>>();
  readonly #create: (id: string) => Item;
  readonly #services: Services;
  readonly #admit: (item: Item) => void;
  readonly #timer: NodeJS.Timeout;
  #bytes = 0;
  #shrunkAt = Number.NEGATIVE_INFINITY;

  /** `admit` sees each item that has just been loaded, and throws if it may not stay. */
  constructor(create: (id: string) => Item, services: Services, admit: (item: Item) => void = () => {}) {
    this.#admit = admit;
    this.#create = create;
    this.#services = services;
    this.#timer = setInterval(() => this.#sweep(), Math.min(5, services.limits.idleSeconds) * 1000).unref();
  }

  /** The sum of what `weigh` was told about the items in memory. */
  get bytes(): number {
    return this.#bytes;
  }

  weigh(id: string, item: Item, bytes: number): void {
    const slot = this.#slots.get(id);
    if (slot?.item !== item) return;
    this.#bytes += bytes - slot.bytes;
    slot.bytes = bytes;
  }

  /** Drops what is not in use if the items weigh more than `most`, and says whether they then fit. */
  shrinkTo(most: number): boolean {
    const now = performance.now();
    if (this.#bytes > most && now - this.#shrunkAt >= SHRINK_EVERY_MS) {
      this.#shrunkAt = now;
      for (const [id, slot] of this.#slots) {
        if (slot.item.inUse) slot.lastUsed = now;
        else if (now - slot.lastUsed >= SHORTEST_IDLE_MS) this.#evict(id, slot);
      }
    }
    return this.#bytes <= most;
  }

  /** Up to date as of the call, or null if the log has no such stream. */
  async open(id: string): Promise<Item | null> {
    const known = this.#slots.get(id);
    const slot = known ?? this.#load(id);
    slot.lastUsed = performance.now();
    await slot.loaded;
    if (known) await slot.item.journal.refresh();
    if (slot.item.exists) return slot.item;
    this.#evict(id, slot);
    // The stream may have been created since that copy was read.
    return known ? this.open(id) : null;
  }

  /** What `open` would give, if that is known without waiting. */
  atHand(id: string): Item | undefined {
    const slot = this.#slots.get(id);
    if (!slot?.item.journal.current || !slot.item.exists) return undefined;
    slot.lastUsed = performance.now();
    return slot.item;
  }

  /** Tells a copy in memory, if there is one, that its stream was removed. */
  async noticeRemoval(id: string): Promise<void> {
    const journal = this.#slots.get(id)?.item.journal;
    journal?.notice();
    await journal?.refresh();
  }

  values(): Item[] {
    return Array.from(this.#slots.values(), ({ item }) => item).filter((item) => item.exists);
  }

  close(): void {
    clearInterval(this.#timer);
    for (const [id, slot] of this.#slots) this.#evict(id, slot);
  }

  #load(id: string): Slot<Item> {
    const item = this.#create(id);
    const loaded = item.journal.refresh().then(() => {
      slot.lastUsed = performance.now();
      if (item.exists) this.#admit(item);
    });
    const slot: Slot<Item> = { item, loaded, lastUsed: 0, bytes: 0 };
    this.#slots.set(id, slot);
    slot.loaded.then(
      () => item.exists && this.#slots.get(id) === slot && item.journal.follow(),
      () => this.#evict(id, slot),
    );
    return slot;
  }

  #evict(id: string, slot: Slot<Item>): void {
    if (this.#slots.get(id) !== slot) return;
    this.#slots.delete(id);
    this.#bytes -= slot.bytes;
    slot.item.close();
  }

  #sweep(): void {
    const now = performance.now();
    for (const [id, slot] of this.#slots) {
      if (slot.item.inUse) {
        slot.lastUsed = now;
        // Notifications can be lost, so a watched stream is also read now and then.
        slot.item.journal.refresh().catch(() => {});
      } else if (now - slot.lastUsed >= this.#services.limits.idleSeconds * 1000) this.#evict(id, slot);
    }
  }
}
