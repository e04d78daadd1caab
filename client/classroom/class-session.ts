import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { VoteBody } from "../../shared/class-http.ts";
import type { ClassRole, ClassView, RosterRow, RoundView, Seat } from "../../shared/classroom.ts";
import type { FromServer, ServerMessage } from "../../shared/socket.ts";
import { applyChanges } from "../../shared/view.ts";
import { api } from "../net/api.ts";
import { probe, send, subscribe } from "../net/connection.ts";
import { jittered } from "../net/reach.ts";
import { tokenFor } from "../net/tokens.ts";
import { type Command, CommandQueue } from "./commands.ts";

const RETRY_MS = 1_000;

/** A tap that was not counted. */
export interface RefusedVote {
  /** Undefined if none was open, as between a crowd's turns. */
  ballot: string | undefined;
  code: string;
  message: string;
  /** Whether an earlier vote on that ballot was counted. */
  stands: boolean;
  /** By this device's clock. */
  at: number;
}

/** One joined class, as its host, a student or the projector sees it. */
export class ClassSession {
  readonly view = signal<ClassView | null>(null);
  /** In order of joining. A row keeps its identity until it changes. Students get none. */
  readonly rows = signal<readonly RosterRow[]>([]);
  readonly seat = signal<Seat | null>(null);
  /** Why this page is not in the class: it is gone, or the token is no longer good. */
  readonly failure = signal<"not_found" | "forbidden" | null>(null);
  /** A vote that the server has not confirmed yet. */
  readonly unconfirmed = signal<VoteBody | null>(null);
  /** Why the last vote was not counted. */
  readonly refusal = signal<RefusedVote | null>(null);
  readonly code: string;
  readonly token: string | undefined;
  readonly role: ClassRole;
  /** The host's commands, from the host page or from a projector in the host's browser. */
  readonly commands = new CommandQueue({
    request: (...command) => this.request(command, this.hostToken),
    newest: () => this.newest,
    adopt: (view) => this.adopt(view),
  });
  /** On a projector this may be a host's view, which is never drawn. */
  private newest: ClassView | null = null;
  private readonly roster = new Map<string, RosterRow>();
  private clockAhead = 0;
  private joined = false;
  private votesInFlight = 0;
  private timer: number | undefined;
  /** The last vote that was counted. The seat forgets it once the next ballot opens. */
  private counted: VoteBody | null = null;

  constructor(code: string, role: ClassRole, token?: string) {
    this.code = code;
    this.role = role;
    this.token = token;
  }

  /** Joins, and keeps joined through reconnects. Returns the way to leave. */
  open(): () => void {
    const unsubscribe = subscribe({
      opened: () => this.join(),
      received: (message) => {
        if ("class" in message && message.class === this.code) batch(() => this.receive(message));
      },
    });
    return () => {
      unsubscribe();
      clearTimeout(this.timer);
      send({ type: "leave_class", class: this.code });
    };
  }

  /** Looked up each time, because a projector's tab may be older than the token. */
  get hostToken(): string | undefined {
    return this.role === "host" ? this.token : tokenFor("host", this.code);
  }

  /** How many students are here for this round. A phone is told only how many the class has. */
  get here(): number {
    const { students = 0, ballot, lab } = this.view.value ?? {};
    if (this.role === "student" || (lab && this.role === "projector")) return students;
    const rows = this.rows.value;
    const count = this.role === "host" ? rows.filter(({ here }) => here).length : rows.length;
    return Math.max(count, Math.min(students, ballot?.answers ?? 0));
  }

  /** The server's time, which a phone's own clock may be minutes from. */
  now(): number {
    return Date.now() + this.clockAhead;
  }

  /** Calls one of the class's routes. A host's command waits for those before it. */
  call<Answer = void>(...command: Command): Promise<Answer> {
    if (this.role !== "host" || command[0] === "GET") return this.request(command);
    return this.commands.run(() => command) as Promise<Answer>;
  }

  /** It names its ballot, so however late it is sent again it cannot count for another. */
  vote(ballot: string | undefined, choice: string): void {
    if (ballot === undefined) {
      this.refusal.value = { ballot, code: "stale", message: "", stands: false, at: Date.now() };
      return;
    }
    this.refusal.value = null;
    this.unconfirmed.value = { ballot, choice };
    this.sendVote();
    this.later(() => this.unconfirmed.peek() && probe());
  }

  /** This student's answer to a ballot, confirmed or not. */
  choiceIn(ballot: string | undefined): string | null {
    const answers = [this.unconfirmed.value, this.seat.value?.answer];
    return answers.find((answer) => answer && answer.ballot === ballot)?.choice ?? null;
  }

  private request<Answer>([method, path, body]: Command, token = this.token): Promise<Answer> {
    return api(method, `api/classes/${this.code}${path}`, { body, token });
  }

  /** Takes the view in a command's answer, unless the socket has already brought it or a later one. */
  private adopt(view: ClassView): void {
    if (this.newest && view.revision <= this.newest.revision) return;
    this.newest = view;
    if (this.role === "host") this.view.value = view;
  }

  private join(): void {
    this.joined = false;
    this.votesInFlight = 0;
    send({ type: "join_class", class: this.code, token: this.token });
  }

  private sendVote(): void {
    const vote = this.unconfirmed.peek();
    if (vote && this.joined && send({ type: "vote", class: this.code, ...vote })) this.votesInFlight++;
  }

  private later(work: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.joined ? work() : this.join()), jittered(RETRY_MS));
  }

  /** True if this was the answer to the last vote sent. */
  private voteAnswered(): boolean {
    this.votesInFlight = Math.max(0, this.votesInFlight - 1);
    return this.votesInFlight === 0;
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "class_joined":
        this.joined = true;
        // A store that was restored from a backup counts its revisions again from there.
        this.newest = null;
        this.clockAhead = message.time - Date.now();
        this.failure.value = message.role === this.role ? null : "forbidden";
        this.sendVote();
        break;
      case "class": {
        if (message.revision >= (this.newest?.revision ?? 0)) this.newest = message;
        else if (this.role === "host") break;
        this.view.value = message;
        break;
      }
      case "roster":
        if (message.full) this.roster.clear();
        for (const { changes, ...row } of message.rows) {
          if (changes) row.board = applyChanges(this.roster.get(row.id)?.board ?? [], changes);
          this.roster.set(row.id, row);
        }
        for (const id of message.gone) this.roster.delete(id);
        this.rows.value = [...this.roster.values()];
        break;
      case "seat":
        this.seat.value = message;
        this.counted = message.answer ?? this.counted;
        break;
      case "voted": {
        const seat = this.seat.peek();
        this.counted = { ballot: message.ballot, choice: message.choice };
        this.seat.value = seat && { ...seat, answer: this.counted };
        if (this.voteAnswered()) this.unconfirmed.value = null;
        break;
      }
      case "error":
        this.refused(message);
    }
  }

  private refused({ code, message, ballot }: FromServer<"error">): void {
    const ofVote = ballot !== undefined;
    if (ofVote && !this.voteAnswered()) return;
    if (code === "not_found" || code === "forbidden") {
      this.failure.value = code;
    } else if (ofVote && code !== "unavailable" && code !== "rate_limited") {
      const stands = this.counted?.ballot === ballot;
      // A late vote for the choice that is already counted has lost nothing, so the student is not warned.
      const repeated = stands && this.counted?.choice === this.unconfirmed.peek()?.choice;
      this.refusal.value = repeated ? null : { ballot, code, message, stands, at: Date.now() };
      this.unconfirmed.value = null;
    } else {
      this.joined &&= ofVote;
      this.later(() => this.sendVote());
    }
  }
}

/** What every part of a round's screen is given. */
export interface RoundProps {
  session: ClassSession;
  view: ClassView;
  round: RoundView;
}

/** Joins a class for as long as the component lives. */
export function useClassSession(code: string, role: ClassRole, token?: string): ClassSession {
  const session = useMemo(() => new ClassSession(code, role, token), [code, role, token]);
  useEffect(() => session.open(), [session]);
  return session;
}
