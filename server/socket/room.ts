import { setImmediate as nextTurn } from "node:timers/promises";
import type { ServerMessage } from "../../shared/socket.ts";
import { pace } from "../base/pace.ts";
import type { Stream } from "../log/log.ts";
import { type Services, toRefusal } from "../log/services.ts";
import type { Feed, Reader } from "./feed.ts";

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

/** Each is a write, and a whole hall at once would hold up every other socket. */
const TOLD_IN_A_TURN = 100;

/** The connections that have joined one game or class, and the count of them that servers share. */
export abstract class Room<Guest extends Visit> {
  protected readonly context: RoomContext;
  protected readonly visits = new Set<Guest>();
  readonly #stream: Stream;
  #timer: NodeJS.Timeout | null = null;
  #otherNotes: string[] = [];
  /** The lines that `inTurns` is at work on. */
  #lines: Set<Set<Guest>> | undefined;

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

  /** Has `hearPresence` called in a moment. On a lone server a quiet room has no beat: a race has thousands. */
  protected askForBeat(): void {
    this.#timer ??= setTimeout(() => void this.#sharePresence(), PRESENCE_INTERVAL_MS).unref();
  }

  protected dismiss(visit: Guest, reason: ServerMessage): void {
    visit.feed.tell(visit.reader, reason);
    this.leave(visit);
  }

  protected dismissAll(reason: ServerMessage): void {
    void this.inTurns(this.visits, (visit) => this.dismiss(visit, reason));
  }

  /** Empties `line`, a few in each turn of the event loop. `serve` takes a visit out of it; more may join meanwhile. */
  protected async inTurns(line: Set<Guest>, serve: (visit: Guest) => void): Promise<void> {
    this.#lines ??= new Set();
    if (this.#lines.has(line)) return;
    this.#lines.add(line);
    try {
      let served = 0;
      for (const visit of line) {
        serve(visit);
        if (++served % TOLD_IN_A_TURN === 0) await nextTurn().then(pace);
      }
    } catch (error) {
      toRefusal(error, this.context.services);
    }
    this.#lines.delete(line);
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
