import type { Seat } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import type { MapSources } from "../../library/map-sources.ts";
import { Journal, type Replica } from "../../log/journal.ts";
import type { Head } from "../../log/log.ts";
import type { Services } from "../../log/services.ts";
import type { Cached } from "../../log/stream-cache.ts";
import type { ClassLink } from "../../play/game-history.ts";
import type { Games } from "../../play/games.ts";
import type { GameRole, Supervisor } from "../../play/live-game.ts";
import { checkNotFrozen } from "../ballots/votes.ts";
import { Checkpoints } from "../core/checkpoints.ts";
import { ClassDraft } from "../core/draft.ts";
import type { ClassRecord } from "../core/facts/index.ts";
import { onShow } from "../core/facts/lessons.ts";
import { type ClassSnapshot, fold, NO_CLASS } from "../core/machine.ts";
import { type ClassContext, runningRound } from "../core/state/context.ts";
import type { GamesBySeat, Played } from "../core/state/progress.ts";
import type { Student } from "../core/state/student.ts";
import { RoundGames } from "../rounds/round-games.ts";
import { finalStandings, type Standings } from "../rounds/standings.ts";
import { seatOf } from "../views/seat-view.ts";
import { Conductor } from "./conductor.ts";

const byToken = new WeakMap<ClassContext["students"], Map<string, Student>>();

/** One class in memory. */
export class LiveClass implements Cached, Supervisor, Replica<ClassRecord, ClassDraft> {
  readonly code: string;
  readonly journal: Journal<ClassRecord, ClassDraft>;
  readonly roundGames: RoundGames;
  readonly conductor: Conductor;
  readonly #services: Services;
  readonly #checkpoints: Checkpoints;
  readonly #listeners = new Set<(student?: string) => void>();
  #snapshot: ClassSnapshot = NO_CLASS;
  #revision = 0;
  /** Kept until the class or one of its games changes. */
  #standings: Standings | null = null;

  constructor(code: string, games: Games, maps: MapSources, services: Services) {
    this.code = code;
    this.#services = services;
    this.#checkpoints = new Checkpoints(code, services);
    this.journal = new Journal(`class:${code}`, this, services);
    this.roundGames = new RoundGames(games, (student) => this.#changed(student));
    this.conductor = new Conductor(this, games, maps, services);
  }

  get exists(): boolean {
    return this.#snapshot.value !== "absent";
  }

  get inUse(): boolean {
    return this.#listeners.size > 0 || this.journal.busy || this.conductor.busy;
  }

  get snapshot(): ClassSnapshot {
    return this.#snapshot;
  }

  /** How many appends have led to the snapshot. */
  get revision(): number {
    return this.#revision;
  }

  get context(): ClassContext {
    return this.#snapshot.context;
  }

  get racing(): boolean {
    return this.#snapshot.value === "race";
  }

  get dealsShips(): boolean {
    return this.context.round?.dealt ?? false;
  }

  get allowsHints(): boolean {
    return this.context.settings.hints;
  }

  get clockRanOut(): boolean {
    return this.#services.now() >= (this.context.ballot?.closesAt ?? Number.POSITIVE_INFINITY);
  }

  /** `listener` hears that the class or its round's games have changed, and by whom if it is one student's vote or game. */
  listen(listener: (student?: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stores a decision, and resolves once all that follows from it has been carried out. */
  async decide<Result>(decision: (draft: ClassDraft) => Result): Promise<Result> {
    const result = await this.journal.submit(decision);
    await this.conductor.settled();
    return result;
  }

  /** Resolves once the student has their game, if the race is still getting to them. */
  async untilSeated(student: string): Promise<void> {
    const waits = (): boolean => this.racing && !this.context.round?.seats.has(student);
    do await this.conductor.settled();
    while (this.conductor.working && waits());
  }

  isHost(tokenHash: string): boolean {
    return this.context.hostHashes.includes(tokenHash);
  }

  studentWith(tokenHash: string): Student | undefined {
    const { students } = this.context;
    const index =
      byToken.get(students) ?? new Map(Array.from(students.values(), (each) => [each.tokenHash, each]));
    byToken.set(students, index);
    return index.get(tokenHash);
  }

  roleIn(link: ClassLink, tokenHash: string): GameRole | null {
    if (this.isHost(tokenHash)) return "owner";
    return this.context.students.get(link.student ?? "")?.tokenHash === tokenHash ? "student" : null;
  }

  checkOpen(link: ClassLink): void {
    if (runningRound(this.context)?.number !== link.round)
      throw new Refusal("not_playing", "This round has ended.");
    checkNotFrozen(this.context);
  }

  isRoomGame(game: string): boolean {
    return runningRound(this.context)?.game === game;
  }

  /** The student's own game in the current round, if that is a race. */
  raceGameOf(student: string): Played | undefined {
    return this.roundGames.get(this.context.round?.seats.get(student))?.history;
  }

  seatOf(student: Student): Seat {
    const games: GamesBySeat = (seat) => this.raceGameOf(seat);
    this.#standings ??= finalStandings(this.context, games);
    const { context } = onShow(this.#snapshot);
    return seatOf(context, student, games, context.round?.mode === "race" ? this.#standings : null);
  }

  draft(records: ClassRecord[]): ClassDraft {
    return new ClassDraft(this.#snapshot, records, this.#services.now());
  }

  adopt(records: ClassRecord[], head: Head): void {
    this.#snapshot = fold(this.#snapshot, records);
    this.#revision = head.position;
    void this.#checkpoints.advance(this.#snapshot, head, records.length);
    for (const record of records) {
      if (record.type === "voted") for (const [student] of record.votes) this.#changed(student);
      else this.#changed();
    }
  }

  async load(): Promise<Head> {
    const { snapshot, head } = await this.#checkpoints.load();
    this.#snapshot = snapshot;
    this.#revision = head.position;
    this.#changed();
    return head;
  }

  close(): void {
    this.journal.close();
    this.conductor.close();
    this.roundGames.close();
  }

  #changed(student?: string): void {
    this.#standings = null;
    // A move in a race calls for nothing.
    if (student === undefined || !this.racing) this.conductor.wake();
    // Once a race has ended, a move that was on its way can change anyone's place.
    const mover = this.#snapshot.value === "results" ? undefined : student;
    for (const listener of this.#listeners) listener(mover);
  }
}
