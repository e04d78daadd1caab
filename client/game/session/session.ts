import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { plural } from "../../../shared/base/words.ts";
import type { Transition, View } from "../../../shared/game.ts";
import type { FromServer, ServerMessage } from "../../../shared/socket.ts";
import { awaitsEntry, isOver, phaseOf } from "../../../shared/view.ts";
import { api } from "../../net/api.ts";
import { probe, send, subscribe } from "../../net/connection.ts";
import { jittered } from "../../net/reach.ts";
import { ViewHistory } from "./history.ts";
import { Outbox } from "./outbox.ts";

/** Messages that arrive within this time make one render. */
const GATHER_MS = 12;
/** How long the first half of a turn stays on the board. */
const HALF_TURN_MS = 260;
const RETRY_MS = 1_000;

/** What the stage and the panels draw: a live session, or a replay of one. */
export interface GameFeed {
  readonly shown: ReadonlySignal<View | null>;
  readonly history: ViewHistory;
  /** False while the viewer sets the pace, as in a replay. */
  readonly live: boolean;
}

type Refusal = FromServer<"error">;

function isMidTurn(view: View): boolean {
  return phaseOf(view.state) === "playing" && !awaitsEntry(view);
}

/** One joined game. A page holds at most one session for a game, since a second join replaces the first. */
export class GameSession implements GameFeed {
  /** The newest view; null until the first snapshot. */
  readonly view = signal<View | null>(null);
  /** The view to draw: the newest, except that it lingers on the first half of a turn. */
  readonly shown = signal<View | null>(null);
  readonly spectators = signal(0);
  /** Whether `crowsnest run` made the game. */
  readonly program = signal(false);
  /** Whether that command has ended, or was killed. */
  readonly runEnded = signal(false);
  /** The game that followed this one. */
  readonly next = signal<string | null>(null);
  /** Whether `next` came about while this page was here, as opposed to before it joined. */
  nextIsNews = false;
  /** Why the game cannot be joined: it is gone, or the token is wrong. */
  readonly failure = signal<Refusal | null>(null);
  /** Why the last entry was not run, or is still waiting. */
  readonly refusal = signal<string | null>(null);
  readonly history = new ViewHistory((since) =>
    api("GET", `api/games/${this.id}/transitions?since=${since}`),
  );
  readonly outbox = new Outbox();
  readonly live = true;
  readonly id: string;
  readonly token: string | undefined;
  private joined = false;
  private maxInput = Infinity;
  private knownNext: string | undefined;
  private timers: { gather?: number; linger?: number; retry?: number; probe?: number } = {};

  constructor(id: string, token?: string) {
    this.id = id;
    this.token = token;
  }

  /** Joins, and keeps joined through reconnects. Returns the way to leave. */
  open(): () => void {
    const unsubscribe = subscribe({
      opened: () => this.join(),
      received: (message) => {
        if ("game" in message && message.game === this.id) this.receive(message);
      },
    });
    return () => {
      unsubscribe();
      for (const timer of Object.values(this.timers)) clearTimeout(timer);
      this.timers = {};
      send({ type: "leave", game: this.id });
    };
  }

  /** Sends an entry exactly as given. It waits through an outage, and runs once at most. */
  readonly enter = (input: string): void => {
    const { latest } = this.history;
    if (!latest) return;
    // Counted as the server counts. Far past its limit, it would close the socket rather than answer.
    if ([...input].length > this.maxInput) {
      this.refusal.value = `An entry can have at most ${plural(this.maxInput, "character")}.`;
      return;
    }
    this.refusal.value = null;
    this.outbox.add(this.id, input, latest.seq);
    if (this.outbox.size.peek() === 1) this.sendHead();
    this.timers.probe ??= window.setTimeout(() => {
      this.timers.probe = undefined;
      if (this.outbox.head) probe();
    }, RETRY_MS);
  };

  private join(): void {
    this.joined = false;
    const { latest } = this.history;
    const resume = latest && { since: latest.seq, ...(latest.seq > 0 && { sinceTime: latest.time }) };
    send({ type: "join", game: this.id, token: this.token, ...resume });
  }

  private sendHead(): void {
    if (this.joined && this.outbox.head) send(this.outbox.head);
  }

  private retry(): void {
    clearTimeout(this.timers.retry);
    this.timers.retry = window.setTimeout(
      () => (this.joined ? this.sendHead() : this.join()),
      jittered(RETRY_MS),
    );
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "joined":
        this.joined = true;
        this.maxInput = message.maxInput ?? Infinity;
        this.program.value = message.program ?? false;
        this.failure.value = null;
        // The next game may have been deleted during the outage. If it has not, the server names it again.
        this.next.value = null;
        // The count is up to a second old, so it may not have this spectator yet.
        this.spectators.value = Math.max(message.spectators, message.role === "spectator" ? 1 : 0);
        this.sendHead();
        break;
      case "snapshot": {
        const { type: _type, ...view } = message;
        if (!this.history.latest) this.knownNext = view.next;
        this.history.reset(view);
        this.publish();
        this.follow(view.next);
        break;
      }
      case "transition":
        // A client other than `crowsnest run` may post a program's entries without joining.
        this.runEnded.value = false;
        this.advance(message);
        break;
      case "ack":
        if (message.id !== this.outbox.head?.id) break;
        this.refusal.value = null;
        this.outbox.acknowledge(message.seq);
        this.sendHead();
        break;
      case "audience":
        this.spectators.value = message.spectators;
        break;
      case "run":
        this.runEnded.value = !message.running;
        break;
      case "next":
        this.follow(message.next);
        break;
      case "error":
        this.refused(message);
    }
  }

  private advance(transition: Transition): void {
    if (!this.history.append(transition)) {
      if (this.joined) this.join();
    } else if (this.history.latest && !isMidTurn(this.history.latest)) {
      // The rest of a turn is always on its way, and the two halves are paced together.
      this.timers.gather ??= window.setTimeout(() => this.publish(), GATHER_MS);
    }
  }

  private follow(next: string | undefined): void {
    this.nextIsNews = next !== this.knownNext;
    this.next.value = next ?? null;
  }

  private refused(refusal: Refusal): void {
    const ofCommand = refusal.id !== undefined;
    if (ofCommand && refusal.id !== this.outbox.head?.id) return;
    if (refusal.code === "unavailable" || refusal.code === "rate_limited") {
      if (ofCommand) this.refusal.value = `${refusal.message} Trying again…`;
      else this.joined = false;
      this.retry();
      return;
    }
    this.outbox.clear();
    if (!ofCommand) this.failure.value = refusal;
    else if (refusal.code === "stale")
      this.refusal.value = "The board had changed, so your move was not made.";
    else if (!isOver(this.history.latest?.state ?? "")) this.refusal.value = refusal.message;
  }

  private publish(): void {
    clearTimeout(this.timers.gather);
    clearTimeout(this.timers.linger);
    this.timers.gather = undefined;
    const { latest } = this.history;
    if (!latest) return;
    const half = this.unseenHalf(latest);
    batch(() => {
      this.view.value = latest;
      this.shown.value = half ?? latest;
    });
    if (half) this.timers.linger = window.setTimeout(() => this.publish(), HALF_TURN_MS);
  }

  /**
   * The first half of the latest turn, if it should still be shown. It is not once it has been up long enough, or when
   * the board is several turns behind.
   */
  private unseenHalf(latest: View): View | undefined {
    const published = this.view.peek();
    if (!published || published.seq >= latest.seq || published.seq < latest.seq - 2) return undefined;
    const half = this.history.viewAt(latest.seq - 1);
    return half && isMidTurn(half) ? half : undefined;
  }
}

/** Joins a game for as long as the component lives: as its player with a token, else as a spectator. */
export function useGameSession(id: string, token?: string): GameSession {
  const session = useMemo(() => new GameSession(id, token), [id, token]);
  useEffect(() => session.open(), [session]);
  return session;
}
