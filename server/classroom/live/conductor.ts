import { isDeepStrictEqual } from "node:util";
import { awaitsEntry } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import type { MapSources } from "../../library/map-sources.ts";
import { type Services, toRefusal } from "../../log/services.ts";
import type { Games } from "../../play/games.ts";
import type { LiveGame } from "../../play/live-game.ts";
import { answerTo } from "../ballots/questions.ts";
import { clockShouldRun, closeBallot } from "../ballots/votes.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { ClassRecord } from "../core/facts/index.ts";
import { hasMovedOn } from "../core/facts/lessons.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import type { Ballot } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";
import { playsEntry, WHAT_HAPPENS } from "../core/state/question.ts";
import type { Round } from "../core/state/round.ts";
import { seatsAwaitingGames } from "../roster/racers.ts";
import { afterEntry } from "../rounds/presenting.ts";
import { seatSome } from "../rounds/seating.ts";
import { PressRunner, type RunnerParts } from "./lesson-runner.ts";
import type { LiveClass } from "./live-class.ts";

const RETRY_MS = 1000;
/** A clock that is noticed this long after it ran out was not being watched: the laptop slept, or the store was away. */
const UNWATCHED_AFTER_MS = 3000;
/** The most steps that one change calls for, as when a branch lapses a ballot, moves the room on and opens another. */
const LONGEST_CHAIN = 6;

/** What a decision rests on. If another server has moved any of it on, the decision is dropped. */
function premise({ round, ballot, lesson }: ClassContext): string {
  return JSON.stringify([
    round?.number,
    round?.endedAt,
    round?.game,
    round?.ballots,
    ballot?.id,
    ballot?.closesAt,
    ballot?.decision,
    lesson?.id,
    lesson?.at,
    lesson?.going,
  ]);
}

/**
 * Carries out whatever a class's stored state calls for: games for a race's students, the next ballot, the clock,
 * the command that a vote chose. Every server that has the class in memory does so. Each step can be repeated or
 * raced, so it happens once whichever of them dies.
 */
export class Conductor {
  readonly #class: LiveClass;
  readonly #games: Games;
  readonly #maps: MapSources;
  readonly #services: Services;
  #running: Promise<void> | null = null;
  #again = false;
  #timer: NodeJS.Timeout | null = null;
  #closed = false;
  /** Until the first step is done, whatever the class was waiting for has had no server here. */
  #justLoaded = true;
  /** The roster and seats as they were when everyone last had a game. */
  #allSeated: unknown[] = [];

  constructor(liveClass: LiveClass, games: Games, maps: MapSources, services: Services) {
    this.#class = liveClass;
    this.#games = games;
    this.#maps = maps;
    this.#services = services;
  }

  get busy(): boolean {
    return this.#running !== null || this.#timer !== null;
  }

  get working(): boolean {
    return this.#running !== null;
  }

  wake(): void {
    this.#again = true;
    this.#running ??= this.#run();
  }

  /** Resolves once the class, as it is now, has been acted on, or that has failed and will be tried again. */
  async settled(): Promise<void> {
    // Bounded, because a stream of joiners can keep the conductor at work for good.
    for (let steps = 0; steps < LONGEST_CHAIN && this.#running; steps++) await this.#running;
  }

  close(): void {
    this.#closed = true;
    this.#wakeIn(null);
  }

  /** One step, and the start of the next if anything has changed meanwhile. */
  async #run(): Promise<void> {
    // Lets whoever woke it finish first.
    await undefined;
    this.#again = false;
    this.#wakeIn(null);
    try {
      if (!this.#closed) await this.#step();
      this.#justLoaded = false;
    } catch (error) {
      toRefusal(error, this.#services);
      this.#again = false;
      this.#wakeIn(RETRY_MS);
    }
    this.#running = this.#again ? this.#run() : null;
  }

  #wakeIn(milliseconds: number | null): void {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer =
      milliseconds === null || this.#closed ? null : setTimeout(() => this.wake(), milliseconds).unref();
  }

  async #step(): Promise<void> {
    const { snapshot, context, roundGames } = this.#class;
    const { round, ballot } = context;
    await roundGames.follow(round);
    const game = roundGames.get(round?.game);
    // A decided ballot comes first: the press may be waiting for its answer.
    if (!snapshot.hasTag("ballotDecided") && (await this.#followLesson(context, game))) return;
    if (!round) return;
    if (game && afterEntry(round, game.history)) await this.#followEntry(context, game);
    else if (snapshot.matches("race")) await this.#seatNewcomers(context, round);
    else if (snapshot.hasTag("ballotDecided")) await this.#fire(context, game, present(ballot));
    else if (snapshot.hasTag("ballotOpen")) await this.#watchBallot(context, game, present(ballot));
    else if (game && snapshot.can({ type: "stage_moved", game: game.id }))
      await this.#followGame(snapshot, game);
  }

  #decide(context: ClassContext, decision: ClassRecord | ((draft: ClassDraft) => void)): Promise<void> {
    return this.#class.journal.submit((draft) => {
      draft.countVotes();
      if (premise(draft.context) !== premise(context)) return;
      if (typeof decision === "function") decision(draft);
      else draft.record(decision);
    });
  }

  /** Carries out a stored press, or notices that the host has left the script. False if there is neither. */
  async #followLesson(context: ClassContext, game: LiveGame | undefined): Promise<boolean> {
    const { lesson } = context;
    if (!lesson) return false;
    if (lesson.going !== null) {
      const parts: RunnerParts = {
        liveClass: this.#class,
        games: this.#games,
        maps: this.#maps,
        decide: (decision) => this.#decide(context, decision),
        isCurrent: () => premise(this.#class.context) === premise(context),
      };
      await new PressRunner(parts, context).run();
      return true;
    }
    const left =
      lesson.latest > 0 && !lesson.offScript && hasMovedOn(context, lesson.room, game?.view.seq ?? 0);
    if (left) await this.#decide(context, { type: "lesson_left" });
    return left;
  }

  async #seatNewcomers(context: ClassContext, round: Round): Promise<void> {
    if (this.#allSeated[0] === context.students && this.#allSeated[1] === round.seats) return;
    const newcomers = seatsAwaitingGames(context, round);
    if (newcomers.length === 0) {
      this.#allSeated = [context.students, round.seats];
      return;
    }
    const seats = await seatSome(
      { liveClass: this.#class, games: this.#games, maps: this.#maps },
      round,
      newcomers,
    );
    await this.#decide(context, (draft) => {
      if (seats.some(([student]) => !draft.context.round?.seats.has(student)))
        draft.record({ type: "seated", seats });
    });
  }

  #watchBallot(context: ClassContext, game: LiveGame | undefined, ballot: Ballot): Promise<void> {
    const overtaken = !game || game.view.next || game.view.seq > ballot.after;
    return overtaken ? this.#decide(context, { type: "ballot_lapsed" }) : this.#runClock(context, ballot);
  }

  #followEntry(context: ClassContext, game: LiveGame): Promise<void> {
    return this.#decide(context, (draft) => {
      const changes = afterEntry(present(draft.context.round), game.history);
      if (changes) draft.record({ type: "round_changed", changes });
    });
  }

  /** Between ballots: takes the room along to a branch, or opens a crowd's next turn. */
  async #followGame(snapshot: ClassSnapshot, game: LiveGame): Promise<void> {
    // Another server may have fired the last turn, and this one not have heard yet.
    await game.journal.refresh();
    const { next, seq } = game.view;
    if (next) {
      const rows = (await this.#games.open(next))?.history.map?.rows;
      const newMap = !isDeepStrictEqual(rows, game.history.map?.rows);
      await this.#decide(snapshot.context, { type: "stage_moved", game: next, newMap });
    } else if (snapshot.matches({ crowd: "waiting" }) && awaitsEntry(game.view))
      await this.#decide(snapshot.context, { type: "ballot_opened", after: seq });
  }

  async #runClock(context: ClassContext, { id, closesAt }: Ballot): Promise<void> {
    const remaining = (closesAt ?? Number.POSITIVE_INFINITY) - this.#services.now();
    const running = closesAt !== null;
    const unwatched = running && this.#wasUnwatched(remaining);
    if (running === clockShouldRun(context) && remaining > 0 && !unwatched)
      return this.#wakeIn(running ? remaining : null);
    await this.#decide(context, (draft) => {
      const seconds = draft.context.round?.voteSeconds ?? 0;
      const shouldRun = clockShouldRun(draft.context);
      if (running !== shouldRun || unwatched) {
        draft.record({ type: "clock_set", closesAt: shouldRun ? draft.now + seconds * 1000 : null });
      } else if (running && remaining <= 0) closeBallot(draft, id);
    });
  }

  /** Whether, for all that this server can tell, there was a time when none was there to take votes. */
  #wasUnwatched(remaining: number): boolean {
    const elapsed = (this.#class.context.round?.voteSeconds ?? 0) * 1000 - remaining;
    // More time than a vote ever has means that the clock was set back meanwhile.
    if (elapsed < -UNWATCHED_AFTER_MS) return true;
    if (!this.#justLoaded) return remaining < -UNWATCHED_AFTER_MS;
    // A server that was up all along, and only opens the class late, leaves another server's clock alone.
    return remaining <= 0 || process.uptime() * 1000 < elapsed || !this.#services.log.shared;
  }

  async #fire(
    context: ClassContext,
    game: LiveGame | undefined,
    { id, after, entry, decision, question = WHAT_HAPPENS }: Ballot,
  ): Promise<void> {
    if (!game) return this.#decide(context, { type: "ballot_lapsed" });
    const { kind } = game.view;
    if (!playsEntry(question))
      return this.#decide(context, { type: "ballot_settled", seq: after, ...answerTo(kind, question) });
    const input = present(decision).entry;
    const seq = await game.command({ id: `ballot ${id}`, input, after }, "class").catch((error: unknown) => {
      if (error instanceof Refusal && error.code !== "unavailable") return 0;
      throw error;
    });
    const last = seq > 0 ? game.history.transitions[seq - 1] : undefined;
    if (!last) return this.#decide(context, { type: "ballot_lapsed" });
    const marked = entry === undefined ? { message: last.message } : answerTo(kind, question, last);
    await this.#decide(context, { type: "ballot_settled", seq, ...marked });
  }
}
