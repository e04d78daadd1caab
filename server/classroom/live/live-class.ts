import type { Seat } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import type { MapSources } from "../../library/map-sources.ts";
import { Journal, type Replica } from "../../log/journal.ts";
import type { Head } from "../../log/log.ts";
import type { Services } from "../../log/services.ts";
import type { Cached } from "../../log/stream-cache.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassLink } from "../../play/game-records.ts";
import type { Games } from "../../play/games.ts";
import type { GameRole, Supervisor } from "../../play/live-game.ts";
import { checkNotFrozen } from "../ballots/asking.ts";
import { Checkpoints } from "../core/checkpoints.ts";
import { ClassDraft } from "../core/draft.ts";
import type { ClassRecord } from "../core/facts/index.ts";
import { type ClassSnapshot, fold, NO_CLASS } from "../core/machine.ts";
import { type ClassContext, runningRound } from "../core/state/context.ts";
import type { GamesBySeat } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import type { Student } from "../core/state/student.ts";
import { checkNotCarryingOut } from "../lessons/presses.ts";
import { RoundGames } from "../rounds/round-games.ts";
import { moveRoom } from "../rounds/rounds.ts";
import { finalStandings, type Standings } from "../rounds/standings.ts";
import { sceneOf } from "../views/scene.ts";
import { seatOf } from "../views/seat-view.ts";
import { Conductor } from "./conductor.ts";

const byToken = new WeakMap<ClassContext["students"], Map<string, Student>>();

/** One class in memory. */
export class LiveClass implements Cached, Supervisor, Replica<ClassRecord, ClassDraft> {
  readonly code: string;
  readonly journal: Journal<ClassRecord, ClassDraft>;
  readonly roundGames: RoundGames;
  readonly conductor: Conductor;
  readonly #games: Games;
  readonly #services: Services;
  readonly #checkpoints: Checkpoints;
  readonly #listeners = new Set<(student?: string) => void>();
  #snapshot: ClassSnapshot = NO_CLASS;
  #revision = 0;
  /** By round. Kept until the class or one of its games changes. */
  readonly #standings = new Map<number, Standings | null>();

  constructor(code: string, games: Games, maps: MapSources, services: Services) {
    this.code = code;
    this.#games = games;
    this.#services = services;
    this.#checkpoints = new Checkpoints(code, services);
    this.journal = new Journal(`class:${code}`, this, services);
    this.roundGames = new RoundGames(games, (student) => this.#changed(student));
    this.conductor = new Conductor({ liveClass: this, games, maps }, services);
  }

  get exists(): boolean {
    return !this.#snapshot.hasTag("absent");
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
    return this.#snapshot.hasTag("race");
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

  /** `listener` hears that the class or its round's games have changed, and by whom if it is one student's vote, game or result. */
  listen(listener: (student?: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stores a decision, and resolves once all that follows from it has been carried out. */
  async decide<Result>(decision: (draft: ClassDraft) => Result): Promise<Result> {
    const result = await this.journal.submit(decision);
    await this.conductor.caughtUp();
    return result;
  }

  /** Resolves once the class and the room's game are as stored, so that a host's decision is judged against them. */
  async catchUp(): Promise<void> {
    await this.journal.refresh();
    await this.conductor.caughtUp();
    await this.roundGames.get(this.context.round?.game)?.journal.refresh();
  }

  async moveRoom(from: GameHistory, to: string): Promise<void> {
    await this.catchUp();
    const { history } = present(await this.#games.open(to));
    await this.decide((draft) => {
      checkNotCarryingOut(draft);
      moveRoom(draft, from.view.game, history);
    });
  }

  /** Resolves once the student has their game, if the race is still getting to them. */
  async untilSeated(student: string): Promise<void> {
    const waits = (): boolean => this.racing && !this.context.round?.seats.has(student);
    do await this.conductor.caughtUp();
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

  /** Each seat's game in a race that is running or on the screen. */
  gamesIn(round: Round | null): GamesBySeat {
    return (seat) => this.roundGames.get(round?.seats.get(seat))?.history;
  }

  seatOf(student: Student): Seat {
    const { context } = sceneOf(this.#snapshot, "student");
    const games = this.gamesIn(context.round);
    const number = context.round?.number ?? 0;
    if (!this.#standings.has(number)) this.#standings.set(number, finalStandings(context, games));
    return seatOf(context, student, games, this.#standings.get(number) ?? null);
  }

  draft(records: ClassRecord[]): ClassDraft {
    return new ClassDraft(
      this.#snapshot,
      records,
      this.#services.now(),
      (id) => this.roundGames.get(id)?.history,
    );
  }

  savepoint(draft: ClassDraft): () => void {
    return draft.savepoint();
  }

  adopt(records: ClassRecord[], head: Head): void {
    this.#snapshot = fold(this.#snapshot, records);
    this.#revision = head.position;
    void this.#checkpoints.advance(this.#snapshot, head, records.length);
    for (const record of records) {
      if (record.type === "voted") for (const [student] of record.votes) this.#changed(student);
      else this.#changed(record.type === "run_sent" ? record.sender : undefined);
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
    this.#standings.clear();
    // A student's move in a race gives the conductor nothing to do.
    if (student === undefined || !this.racing) this.conductor.wake();
    // Once a race has ended, a move that was on its way can change anyone's place.
    const mover = this.#snapshot.hasTag("roundEnded") ? undefined : student;
    for (const listener of this.#listeners) listener(mover);
  }
}
