import { isDeepStrictEqual } from "node:util";
import { isRejection } from "../../../shared/view.ts";
import { BadMap, Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import { derivedId } from "../../base/secrets.ts";
import type { MapSources } from "../../library/map-sources.ts";
import type { Games } from "../../play/games.ts";
import type { LiveGame } from "../../play/live-game.ts";
import { stopBot, withdrawQuestion } from "../ballots/asking.ts";
import { closeBallot } from "../ballots/votes.ts";
import type { ClassDraft } from "../core/draft.ts";
import { type ClassContext, nextRoundNumber, runningRound } from "../core/state/context.ts";
import type { Lesson } from "../core/state/lesson.ts";
import type { RoundPlan } from "../core/state/round.ts";
import { entryOf, type Press, pressesOf, type Start } from "../core/state/script.ts";
import { stageDemo } from "../lessons/staging.ts";
import { presentRound } from "../rounds/presenting.ts";
import { prepareRound } from "../rounds/round-plan.ts";
import { endRound, startRound } from "../rounds/rounds.ts";
import type { LiveClass } from "./live-class.ts";

export interface RunnerParts {
  liveClass: LiveClass;
  games: Games;
  maps: MapSources;
  /** Stores a decision, unless the class has moved on from the context that the press was given. */
  decide(decision: (draft: ClassDraft) => void): Promise<void>;
  /** Whether a decision would still be stored. */
  isCurrent(): boolean;
}

/** Whether nothing has changed the game since `seq`. An entry that was turned down changes nothing. */
function restsAt({ history: { view, transitions } }: LiveGame, seq: number): boolean {
  return !view.next && transitions.slice(seq).every(({ outcome }) => isRejection(view.kind, outcome));
}

/**
 * Carries out the press that a lesson has stored. Its games and commands have ids that every server works out alike,
 * and the class changes in one decision at the end, so it can be raced, or begun again after a crash.
 */
export class PressRunner {
  readonly #parts: RunnerParts;
  readonly #context: ClassContext;
  readonly #lesson: Lesson;
  readonly #to: number;
  readonly #presses: Press[];
  readonly #press: Press;

  constructor(parts: RunnerParts, context: ClassContext) {
    this.#parts = parts;
    this.#context = context;
    this.#lesson = present(context.lesson);
    this.#to = present(this.#lesson.going);
    this.#presses = pressesOf(this.#lesson.script);
    this.#press = present(this.#presses[this.#to - 1]);
  }

  async run(): Promise<void> {
    const start = this.#presses[this.#press.opening - 1]?.step.start;
    try {
      if (start?.mode === "demo") await this.#inDemo(start);
      else if (start && !this.#followsInRound()) await this.#startForStudents(start);
      else await this.#parts.decide((draft) => this.#besidePlay(draft));
    } catch (error) {
      // Whatever made it stale wakes the conductor again, and a store that is away is tried again.
      if (error instanceof Refusal && error.code === "stale") return;
      if (!(error instanceof BadMap || (error instanceof Refusal && error.code !== "unavailable")))
        throw error;
      await this.#parts.decide((draft) => draft.record({ type: "lesson_halted", message: error.message }));
    }
  }

  /** Whether the press that was carried out last is of this one's round in the script. */
  #followsInRound(): boolean {
    return this.#presses[this.#lesson.latest - 1]?.opening === this.#press.opening;
  }

  /** Whether the running round is the one that the lesson started for this press. */
  #ownsRound(): boolean {
    const { moments, latest } = this.#lesson;
    return this.#followsInRound() && runningRound(this.#context)?.number === moments.get(latest)?.round;
  }

  /** A press outside any round, or while the students play. */
  #besidePlay(draft: ClassDraft): void {
    const { step } = this.#press;
    const { roundGames } = this.#parts.liveClass;
    const game = roundGames.get(draft.context.round?.game)?.history;
    if (step.end) endRound(draft);
    if (step.panes && this.#ownsRound() && draft.context.round?.mode === "crowd")
      presentRound(draft, game, { panes: step.panes });
    draft.record({ type: "lesson_stepped", seq: game?.view.seq ?? 0 });
  }

  async #startForStudents(start: Start): Promise<void> {
    const number = nextRoundNumber(this.#context);
    const { plan, game } = await this.#prepare(start, number);
    const { panes } = this.#press;
    await this.#parts.decide((draft) => {
      startRound(draft, number, plan);
      if (game && panes) presentRound(draft, game.history, { panes });
      draft.record({ type: "lesson_stepped", seq: game?.view.seq ?? 0 });
    });
  }

  async #prepare(start: Start, round: number): Promise<{ plan: RoundPlan; game: LiveGame | null }> {
    const { games, maps, liveClass } = this.#parts;
    const { plan, roomFile } = await prepareRound(maps, start);
    const id = derivedId(this.#context.secret, this.#lesson.id, this.#to, round);
    const link = { code: liveClass.code, round, echo: start.mode === "demo" };
    if (roomFile) await games.create(start.kind, roomFile, { id, tokenHash: null, class: link });
    const game = roomFile && (await games.open(id));
    // Its author chose the map, and knows that students can look it up.
    const warning = start.mode === "demo" ? null : plan.warning;
    return { plan: { ...plan, warning, mapName: start.mapName, game: game?.id ?? null }, game };
  }

  #commandId(press: number): string {
    return `lesson ${this.#lesson.id} ${press}`;
  }

  async #inDemo(start: Start): Promise<void> {
    const { liveClass } = this.#parts;
    const game = this.#ownsRound() ? liveClass.roundGames.get(this.#context.round?.game) : undefined;
    await game?.journal.refresh();
    await stopBot(game);
    if (game && (await this.#carryOn(game))) return;
    // What looks like the host's doing may be another server's, which is further on.
    await liveClass.journal.refresh();
    if (this.#parts.isCurrent()) await this.#rebuild(start, game);
  }

  /** False if the game is not as the press before this one left it. */
  async #carryOn(game: LiveGame): Promise<boolean> {
    const { decide } = this.#parts;
    const { ballot, round } = this.#context;
    const before = this.#lesson.moments.get(this.#to - 1);
    if (before?.game !== game.id) return false;
    const asked = this.#press.reveals ? before.ballot?.id : undefined;
    const id = this.#commandId(this.#to);
    const input = entryOf(this.#press);
    const doneAt = (round?.settled.find((each) => each.id === asked) ?? game.history.receipts.get(id))?.seq;
    if (!restsAt(game, doneAt ?? before.seq)) return false;
    if (ballot && ballot.id === asked) {
      await decide((draft) => closeBallot(draft, ballot.id));
      return true;
    }
    if (input !== undefined && doneAt === undefined)
      await game.command({ id, input, after: game.view.seq }, "class");
    await decide((draft) => stageDemo(draft, game.history, this.#press));
    return true;
  }

  /** Plays the script's round up to this press in a new game, out of sight, and then takes the room there. */
  async #rebuild(start: Start, left: LiveGame | undefined): Promise<void> {
    const sameRound = this.#ownsRound();
    const number = sameRound ? present(this.#context.round).number : nextRoundNumber(this.#context);
    const prepared = await this.#prepare(start, number);
    const game = present(prepared.game);
    const commands = this.#presses.slice(0, this.#to).flatMap((press, index) => {
      const input = press.opening === this.#press.opening ? entryOf(press) : undefined;
      return input === undefined ? [] : [game.command({ id: this.#commandId(index + 1), input }, "class")];
    });
    await Promise.all(commands);
    await game.heldDuring(
      this.#parts.decide((draft) => {
        if (sameRound) {
          withdrawQuestion(draft);
          const newMap = !isDeepStrictEqual(left?.history.map?.rows, game.history.map?.rows);
          draft.record({ type: "stage_moved", game: game.id, newMap });
        } else startRound(draft, number, prepared.plan);
        stageDemo(draft, game.history, this.#press);
      }),
    );
    // Takes along whoever watches the game that was left.
    if (left && !left.view.next && this.#parts.liveClass.context.round?.game === game.id)
      await left.leadTo(game.id, true);
  }
}
