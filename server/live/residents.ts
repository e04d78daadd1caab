import type { Services } from "./services.ts";

/** A game or a class while it is in memory. */
export interface Resident {
  readonly exists: boolean;
  /** Whether someone is watching or something is under way. */
  readonly inUse: boolean;
  readonly journal: { refresh(): Promise<void>; follow(): void; notice(): void };
  close(): void;
}

interface Lodging<Item> {
  item: Item;
  loaded: Promise<void>;
  lastUsed: number;
}

/** Loads on demand, and drops what has been idle. The log is the truth; this is only a cache. */
export class Residents<Item extends Resident> {
  readonly #lodgings = new Map<string, Lodging<Item>>();
  readonly #create: (id: string) => Item;
  readonly #services: Services;
  readonly #timer: NodeJS.Timeout;

  constructor(create: (id: string) => Item, services: Services) {
    this.#create = create;
    this.#services = services;
    this.#timer = setInterval(() => this.#sweep(), Math.min(5, services.limits.idleSeconds) * 1000).unref();
  }

  /** Up to date as of the call, or null if the log has no such stream. */
  async open(id: string): Promise<Item | null> {
    const known = this.#lodgings.get(id);
    const lodging = known ?? this.#lodge(id);
    lodging.lastUsed = performance.now();
    await lodging.loaded;
    if (known) await lodging.item.journal.refresh();
    if (lodging.item.exists) return lodging.item;
    this.#evict(id, lodging);
    // The stream may have been created since that copy was read.
    return known ? this.open(id) : null;
  }

  /** Tells a copy in memory, if there is one, that its stream was removed. */
  async noticeRemoval(id: string): Promise<void> {
    const journal = this.#lodgings.get(id)?.item.journal;
    journal?.notice();
    await journal?.refresh();
  }

  values(): Item[] {
    return Array.from(this.#lodgings.values(), ({ item }) => item).filter((item) => item.exists);
  }

  close(): void {
    clearInterval(this.#timer);
    for (const [id, lodging] of this.#lodgings) this.#evict(id, lodging);
  }

  #lodge(id: string): Lodging<Item> {
    const item = this.#create(id);
    const lodging: Lodging<Item> = { item, loaded: item.journal.refresh(), lastUsed: 0 };
    this.#lodgings.set(id, lodging);
    lodging.loaded.then(
      () => item.exists && this.#lodgings.get(id) === lodging && item.journal.follow(),
      () => this.#evict(id, lodging),
    );
    return lodging;
  }

  #evict(id: string, lodging: Lodging<Item>): void {
    if (this.#lodgings.get(id) !== lodging) return;
    this.#lodgings.delete(id);
    lodging.item.close();
  }

  #sweep(): void {
    const now = performance.now();
    for (const [id, lodging] of this.#lodgings) {
      if (lodging.item.inUse) {
        lodging.lastUsed = now;
        // Notifications can be lost, so a watched stream is also read now and then.
        lodging.item.journal.refresh().catch(() => {});
      } else if (now - lodging.lastUsed >= this.#services.limits.idleSeconds * 1000) this.#evict(id, lodging);
    }
  }
}
