import { awaitsEntry } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import { type Services, toRefusal } from "../../log/services.ts";
import { botPace } from "../../play/bots.ts";
import type { LiveGame } from "../../play/live-game.ts";
import { commandFor, finishBallot, settle } from "../ballots/marking.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import { type Ballot, isOvertaken } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";
import { playsEntry, WHAT_HAPPENS } from "../core/state/question.ts";
import type { Round } from "../core/state/round.ts";
import { seatsAwaitingGames } from "../roster/racers.ts";
import { afterEntry } from "../rounds/presenting.ts";
import { seatSome } from "../rounds/seating.ts";
import { sceneOf } from "../views/scene.ts";
import type { ClassParts } from "./parts.ts";
import { PressRunner } from "./press-runner.ts";
import { clockNeeds } from "./vote-clock.ts";

const RETRY_MS = 1000;

/**
 * The parts of the class that the conductor's decisions depend on. If they have changed before a decision is stored,
 * it is dropped.
 */
function premise({ round, ballot, lesson }: ClassContext): string {
  return JSON.stringify([
    [round?.number, round?.endedAt, round?.game, round?.ballots],
    [ballot?.id, ballot?.closesAt, ballot?.decision],
    [lesson?.id, lesson?.requests, lesson?.request, lesson?.seq],
  ]);
}

/** Whether the host has made a move of their own in a lesson's demo, and the class has yet to record that. */
function hostHasMoved(snapshot: ClassSnapshot, game: LiveGame): boolean {
  const { lesson, round } = snapshot.context;
  if (!lesson?.press || !snapshot.hasTag("demo") || game.view.seq <= lesson.seq) return false;
  // A move by hand brings the room back to the present. A bot or a program plays on out of sight.
  const byHand = !round?.program && botPace(game) === null;
  return snapshot.hasTag("onScript") || (snapshot.hasTag("lookingBack") && byHand);
}

/**
 * Carries out whatever a class's stored state calls for: a lesson's press, the entry that a ballot chose, games for
 * a race's students, the clock, the crowd's next turn. Every server that has the class in memory does so. Each step
 * can be repeated or raced, so it happens once whichever of them dies.
 */
export class Conductor {
  readonly #parts: ClassParts;
  readonly #services: Services;
  readonly #waiting: (() => void)[] = [];
  #working = false;
  #again = false;
  #timer: NodeJS.Timeout | null = null;
  #closed = false;
  /**
   * True until the first step is done. A vote's clock that ran out before then may have had no server to take votes.
   */
  #justLoaded = true;
  /** The roster and seats as they were when everyone last had a game. */
  #allSeated: unknown[] = [];

  constructor(parts: ClassParts, services: Services) {
    this.#parts = parts;
    this.#services = services;
  }

  get busy(): boolean {
    return this.#working || this.#timer !== null;
  }

  get working(): boolean {
    return this.#working;
  }

  wake(): void {
    this.#again = true;
    if (!this.#working) void this.#work();
  }

  /** Resolves once all that the class calls for has been done, or has failed and will be tried again. */
  async caughtUp(): Promise<void> {
    if (!this.#working) return;
    this.#again = true;
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  close(): void {
    this.#closed = true;
    this.#wakeIn(null);
  }

  async #work(): Promise<void> {
    this.#working = true;
    // Lets whoever woke it finish first.
    await undefined;
    while (this.#again) {
      this.#again = false;
      const waiting = this.#waiting.splice(0);
      if ((await this.#tryStep()) && this.#again) this.#waiting.push(...waiting);
      else for (const resolve of waiting) resolve();
    }
    for (const resolve of this.#waiting.splice(0)) resolve();
    this.#working = false;
  }

  async #tryStep(): Promise<boolean> {
    this.#wakeIn(null);
    try {
      const more = !this.#closed && (await this.#step());
      this.#justLoaded = false;
      return more;
    } catch (error) {
      toRefusal(error, this.#services);
      this.#again = false;
      this.#wakeIn(RETRY_MS);
      return false;
    }
  }

  #wakeIn(milliseconds: number | null): void {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer =
      milliseconds === null || this.#closed ? null : setTimeout(() => this.wake(), milliseconds).unref();
  }

  /** Does the most urgent thing that is called for. True if more may follow from it. */
  async #step(): Promise<boolean> {
    const { snapshot, context, roundGames } = this.#parts.liveClass;
    const { round, ballot } = context;
    await roundGames.follow([round, sceneOf(snapshot, "projector").context.round]);
    const game = roundGames.get(round?.game);
    // A decided ballot comes first: a press may be waiting for its answer.
    if (snapshot.hasTag("ballotDecided")) return this.#fire(context, game, present(ballot));
    if (snapshot.hasTag("carryingOut")) return this.#carryOutPress(context);
    if (ballot && isOvertaken(ballot, game?.view.seq)) return this.#decide(context, finishBallot);
    if (game && hostHasMoved(snapshot, game))
      return this.#decide(context, (draft) => {
        if (hostHasMoved(draft.snapshot, game)) draft.record({ type: "script_left" });
      });
    if (round && game && afterEntry(round, game.history)) return this.#followEntry(context, game);
    if (game?.view.next && snapshot.hasTag("roundRunning")) await this.#forgetSequel(game, game.view.next);
    if (snapshot.hasTag("race")) return this.#seatNewcomers(context, present(round));
    if (ballot) return this.#runClock(context, ballot);
    return game !== undefined && snapshot.hasTag("crowd") && this.#openTurn(context, game);
  }

  async #decide(context: ClassContext, decision: (draft: ClassDraft) => void): Promise<true> {
    await this.#parts.liveClass.journal.submit((draft) => {
      draft.countVotes();
      if (premise(draft.context) === premise(context)) decision(draft);
    });
    return true;
  }

  async #carryOutPress(context: ClassContext): Promise<true> {
    const decide = async (decision: (draft: ClassDraft) => void): Promise<void> =>
      void (await this.#decide(context, decision));
    const isCurrent = (): boolean => premise(this.#parts.liveClass.context) === premise(context);
    await new PressRunner({ ...this.#parts, decide, isCurrent }, context).run();
    return true;
  }

  /** Only a race's first seats are waited for, since a stream of joiners could keep this going for good. */
  async #seatNewcomers(context: ClassContext, round: Round): Promise<boolean> {
    if (this.#allSeated[0] === context.students && this.#allSeated[1] === round.seats) return false;
    const newcomers = seatsAwaitingGames(context, round);
    if (newcomers.length === 0) {
      this.#allSeated = [context.students, round.seats];
      return false;
    }
    const seats = await seatSome(this.#parts, round, newcomers);
    await this.#decide(context, (draft) => {
      if (seats.some(([student]) => !draft.context.round?.seats.has(student)))
        draft.record({ type: "seated", seats });
    });
    return round.seats.size === 0;
  }

  #followEntry(context: ClassContext, game: LiveGame): Promise<true> {
    return this.#decide(context, (draft) => {
      const changes = afterEntry(present(draft.context.round), game.history);
      if (changes) draft.record({ type: "round_changed", changes });
    });
  }

  /** A store of format 2 can have the room's game lead to another, even in a circle. The class says where the room is. */
  async #forgetSequel(game: LiveGame, sequel: string): Promise<void> {
    const { liveClass } = this.#parts;
    await liveClass.journal.refresh();
    if (liveClass.context.round?.game === game.id) await game.skipSequel(sequel, null);
  }

  async #openTurn(context: ClassContext, game: LiveGame): Promise<boolean> {
    // Another server may have fired the last turn, and this one not have heard yet.
    await game.journal.refresh();
    const after = game.view.seq;
    return (
      awaitsEntry(game.view) &&
      this.#decide(context, (draft) => draft.record({ type: "ballot_opened", after }))
    );
  }

  async #runClock(context: ClassContext, ballot: Ballot): Promise<boolean> {
    const needed = clockNeeds(context, ballot, this.#justLoaded, this.#services);
    if (typeof needed === "function") return this.#decide(context, needed);
    this.#wakeIn(needed);
    return false;
  }

  async #fire(context: ClassContext, game: LiveGame | undefined, ballot: Ballot): Promise<true> {
    const { after, decision, question = WHAT_HAPPENS } = ballot;
    if (game && playsEntry(question)) {
      const command = { id: commandFor(ballot), input: present(decision).entry, after };
      // If the game refuses the entry, the ballot is marked without it.
      await game.command(command, "class").catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.code === "unavailable") throw error;
      });
    }
    return this.#decide(context, settle);
  }
}
