import type { ServerMessage } from "../../shared/socket.ts";
import type { Stream } from "../log/log.ts";
import type { Services } from "../log/services.ts";
import type { Feed, Reader } from "./feed.ts";
import { Line } from "./line.ts";

export interface RoomContext {
  services: Services;
  build: string;
  onEmpty(stream: Stream): void;
}

/** One connection's stay in one room. */
export interface Visit {
  readonly room: { leave(visit: Visit): void };
  readonly feed: Feed;
  readonly reader: Reader;
}

/** A little over a second, so that jitter never brings two audience counts closer than that. */
const PRESENCE_INTERVAL_MS = 1100;

/** The connections that have joined one game or class, and the count of them that servers share. */
export abstract class Room<Guest extends Visit> {
  protected readonly context: RoomContext;
  protected readonly visits = new Set<Guest>();
  readonly #stream: Stream;
  #timer: NodeJS.Timeout | null = null;
  #otherNotes: string[] = [];
  #dismissed: Line<Guest> | undefined;

  constructor(stream: Stream, context: RoomContext) {
    this.#stream = stream;
    this.context = context;
  }

  leave(visit: Guest): void {
    if (!this.visits.delete(visit)) return;
    visit.feed.remove(visit.reader);
    this.left(visit);
    this.askForBeat();
    if (this.visits.size > 0) return;
    if (this.#timer) clearTimeout(this.#timer);
    this.context.onEmpty(this.#stream);
    this.context.services.log.sharePresence(this.#stream, "").catch(() => {});
    this.closed();
  }

  protected admit(visit: Guest): Guest {
    this.visits.add(visit);
    this.askForBeat();
    return visit;
  }

  /**
   * Has `hearPresence` called in a moment. A lone server keeps no timer for a quiet room, because a race has thousands
   * of rooms.
   */
  protected askForBeat(): void {
    this.#timer ??= setTimeout(() => void this.#sharePresence(), PRESENCE_INTERVAL_MS).unref();
  }

  protected dismiss(visit: Guest, reason: ServerMessage): void {
    if (this.visits.has(visit)) visit.feed.tell(visit.reader, reason);
    this.leave(visit);
  }

  protected dismissAll(reason: ServerMessage): void {
    this.#dismissed ??= new Line((visit) => this.dismiss(visit, reason), this.context.services);
    this.#dismissed.add(this.visits);
  }

  protected abstract left(visit: Guest): void;
  protected abstract closed(): void;
  protected abstract presenceNote(): string;
  protected abstract hearPresence(otherNotes: string[]): void;

  async #sharePresence(): Promise<void> {
    const { log } = this.context.services;
    this.#otherNotes = await log
      .sharePresence(this.#stream, this.presenceNote())
      .catch(() => this.#otherNotes);
    if (this.visits.size === 0) return;
    this.#timer = null;
    if (log.shared) this.askForBeat();
    this.hearPresence(this.#otherNotes);
  }
}
