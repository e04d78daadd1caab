import { BadMap, Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import { stopBot } from "../../play/bots.ts";
import type { LiveGame } from "../../play/live-game.ts";
import { isSpoilt } from "../ballots/seen.ts";
import { allows } from "../core/allowed.ts";
import type { ClassDraft } from "../core/draft.ts";
import { type ClassContext, nextRoundNumber, runningRound } from "../core/state/context.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { entriesUpTo, type Press, pressesOf } from "../core/state/script.ts";
import { followedBy } from "../lessons/following.ts";
import { panesFor, stage } from "../lessons/staging.ts";
import { presentRound } from "../rounds/presenting.ts";
import { endRound, moveRoom, startRound } from "../rounds/rounds.ts";
import type { ClassParts } from "./parts.ts";
import { playEntries, scriptedGame } from "./scripted-game.ts";

/** A press that needs more entries than this gets a new game, so that the room does not watch them all fly by. */
const MOST_ENTRIES_IN_SIGHT = 3;

export interface RunnerParts extends ClassParts {
  /** Stores a decision, unless the class has moved on from the context that the runner was given. */
  decide(decision: (draft: ClassDraft) => void): Promise<void>;
  /** Whether a decision would still be stored. */
  isCurrent(): boolean;
}

/**
 * Carries out the press that a lesson has requested. Every server works out the same ids for its games and commands,
 * and the class changes in one decision at the end, so it can be raced, or begun again after a crash.
 */
export class PressRunner {
  readonly #parts: RunnerParts;
  readonly #context: ClassContext;
  readonly #lesson: Lesson;
  readonly #to: number;
  readonly #press: Press;
  /** No other request has this name. */
  readonly #name: string;
  /** Whether the press that was carried out last is in the same round of the script as this one. */
  readonly #followsInRound: boolean;
  /** Whether the running round is one that the lesson started. */
  readonly #lessonsRound: boolean;

  constructor(parts: RunnerParts, context: ClassContext) {
    this.#parts = parts;
    this.#context = context;
    this.#lesson = present(context.lesson);
    const { id, script, press, requests, request, moments } = this.#lesson;
    const presses = pressesOf(script);
    const lastOpening = presses[press - 1]?.opening;
    this.#to = present(request).to;
    this.#press = present(presses[this.#to - 1]);
    this.#name = `${id} request ${requests}`;
    this.#followsInRound = lastOpening === this.#press.opening && moments.has(press);
    this.#lessonsRound =
      Boolean(lastOpening) && moments.get(press)?.round === (runningRound(context)?.number ?? -1);
  }

  async run(): Promise<void> {
    const { opening } = this.#press;
    const mode = pressesOf(this.#lesson.script)[opening - 1]?.step.start?.mode;
    // A race or a crowd's game that the host has ended is started again only by its own step.
    const goesOn = this.#followsInRound && (this.#lessonsRound || this.#to > opening);
    try {
      if (mode === "demo") await this.#inDemo();
      else if (mode && !goesOn) await this.#startForStudents();
      else await this.#parts.decide((draft) => (mode ? this.#besidePlay(draft) : this.#betweenRounds(draft)));
    } catch (error) {
      // A stale press needs no retry here, because the change that outdated it wakes the conductor. Errors of the
      // store are thrown, and the conductor retries those.
      if (error instanceof Refusal && error.code === "stale") return;
      if (!(error instanceof BadMap || (error instanceof Refusal && error.code !== "unavailable")))
        throw error;
      await this.#parts.decide((draft) => draft.record({ type: "step_failed", message: error.message }));
    }
  }

  /** A round of the host's own goes on under a caption, unless the step ends it or asks a question. */
  #betweenRounds(draft: ClassDraft): void {
    const { end, ask } = this.#press.step;
    if (end || this.#lessonsRound || (ask && !allows(draft.snapshot, "choose"))) endRound(draft);
    stage(draft, undefined, false);
  }

  #besidePlay(draft: ClassDraft): void {
    const panes =
      this.#press.step.panes ?? (this.#to === this.#lesson.press + 1 ? undefined : panesFor(draft));
    if (panes && this.#lessonsRound && draft.game) presentRound(draft, draft.game, { panes });
    stage(draft, undefined, false);
  }

  async #startForStudents(): Promise<void> {
    const round = nextRoundNumber(this.#context);
    const { plan, game } = await scriptedGame(this.#parts, this.#lesson, this.#to, {
      round,
      name: this.#name,
    });
    await this.#parts.decide((draft) => {
      startRound(draft, round, plan);
      stage(draft, game?.history, false);
    });
  }

  async #inDemo(): Promise<void> {
    const { liveClass } = this.#parts;
    const sameRound = this.#followsInRound && this.#lessonsRound;
    const game = sameRound ? liveClass.roundGames.get(this.#context.round?.game) : undefined;
    await game?.journal.refresh();
    if (game) await stopBot(game);
    // Another server may already have played this press's entry, which would look like a move of the host's. So the
    // class is read again first.
    await liveClass.journal.refresh();
    if (!this.#parts.isCurrent()) return;
    if (game && (await this.#carryOn(game))) await this.#stage(game, () => {});
    else await this.#rebuild(game);
  }

  /** Brings the room's game to this press. False if it has left the script, or is too far from there. */
  async #carryOn(game: LiveGame): Promise<boolean> {
    const { script, press, moments } = this.#lesson;
    const entries = entriesUpTo(script, this.#to);
    if (moments.get(press)?.game !== game.id || entries.length < entriesUpTo(script, press).length)
      return false;
    const { seqs, strayed } = followedBy(game.history, entries);
    const played = seqs.length - 1;
    if (strayed || entries.length - played > MOST_ENTRIES_IN_SIGHT) return false;
    await playEntries(game, this.#name, entries, played);
    // The host may have moved in the same instant.
    return !followedBy(game.history, entries).strayed;
  }

  /** Plays the script's round up to this press in a new game, out of sight, and then takes the room there. */
  async #rebuild(left: LiveGame | undefined): Promise<void> {
    const round = left ? present(this.#context.round).number : nextRoundNumber(this.#context);
    const made = await scriptedGame(this.#parts, this.#lesson, this.#to, { round, name: this.#name });
    const game = present(made.game);
    await game.heldDuring(
      this.#stage(game, (draft) =>
        left ? moveRoom(draft, left.id, game.history) : startRound(draft, round, made.plan),
      ),
    );
    // Takes along whoever watches the game that was left.
    if (left && !left.view.next && this.#parts.liveClass.context.round?.game === game.id)
      await left.leadTo(game.id);
  }

  async #stage({ history }: LiveGame, bringRoom: (draft: ClassDraft) => void): Promise<void> {
    const { step, reveals } = this.#press;
    const asked = reveals ? undefined : step.ask;
    const spoilt = asked !== undefined && (await isSpoilt(asked, history, this.#context, this.#parts.games));
    await this.#parts.decide((draft) => {
      bringRoom(draft);
      stage(draft, history, spoilt);
    });
  }
}
