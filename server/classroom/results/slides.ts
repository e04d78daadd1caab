import { isDeepStrictEqual } from "node:util";
import type { BallotResult } from "../../../shared/classroom.ts";
import type { Transition } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import type { Code } from "../../../shared/lesson.ts";
import { hidesRound } from "../../../shared/panes.ts";
import type { Pane } from "../../../shared/presenting.ts";
import type { Slide } from "../../../shared/recording.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { FIRST_BOARD } from "../../play/recording.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import type { Stop } from "../core/state/moment.ts";
import { panesKept, type Round, roomGamesOf } from "../core/state/round.ts";
import { resultView } from "../views/ballot-views.ts";
import { roundIn } from "../views/scene.ts";

/** A game that the room is watching, as the slides go through it. */
interface Reel {
  /** Its place among the recording's games. */
  game: number;
  /** The first step that has no slide yet. */
  next: number;
  /** A crowd's turns that have no slide yet, latest first. */
  turns: BallotResult[];
}

/** A branch's first transitions are copies, times and all. */
function sharedSteps(earlier: readonly Transition[], later: readonly Transition[]): number {
  const differs = later.findIndex(
    ({ time, entry }, at) => earlier[at]?.time !== time || earlier[at]?.entry !== entry,
  );
  return differs < 0 ? later.length : differs;
}

/** Makes a slide of each thing that the room was shown, and of each move that the host or a crowd made in between. */
class SlideMaker {
  readonly slides: Slide[] = [];
  readonly #context: ClassContext;
  readonly #histories: readonly GameHistory[];
  /** The ballots that were marked. Any other was withdrawn, went unanswered, or is still open. */
  readonly #results = new Map<string | undefined, BallotResult>();
  readonly #revealedByLesson: Set<string | undefined>;
  #part = "The start";
  #panes: Pane[] = ["board"];
  #code: Code | undefined;

  constructor(context: ClassContext, histories: readonly GameHistory[]) {
    this.#context = context;
    this.#histories = histories;
    this.#revealedByLesson = new Set(context.stops.map(({ reveals }) => reveals));
    for (const { kind, settled } of [{ kind: undefined, ...context.betweenRounds }, ...allRounds(context)])
      for (const each of settled)
        this.#results.set(each.id, resultView(kind, each, Number.POSITIVE_INFINITY));
  }

  addRound(round: Round, stops: readonly Stop[]): void {
    const title = `Round ${round.number} · ${FACTS[round.kind].title} ${round.mode}`;
    this.#part = title;
    this.#panes = panesKept(round.kind, round.mode === "demo" ? this.#panes : []);
    let earlier: readonly Transition[] = [];
    let reel: Reel | undefined;
    for (const [index, id] of roomGamesOf(round).entries()) {
      const game = this.#histories.findIndex(({ view }) => view.game === id);
      const { transitions } = this.#histories[game] ?? {};
      if (!transitions) continue;
      if (index > 0) this.#part = `${title}, game ${index + 1}`;
      const turns = round.settled.filter((each) => each.game === id && !each.question && !each.unplayed);
      reel = {
        game,
        next: Math.max(Math.min(FIRST_BOARD, transitions.length), sharedSteps(earlier, transitions)),
        turns: turns.flatMap((turn) => this.#results.get(turn.id) ?? []).reverse(),
      };
      for (const stop of stops) if (stop.game === id && !stop.ended) this.addStop(stop, reel);
      this.#playUpTo(reel, transitions.length);
      earlier = transitions;
    }
    for (const stop of stops) if (stop.ended || !stop.game) this.addStop(stop, reel);
  }

  addStop(stop: Stop, reel?: Reel): void {
    const { step, asks, reveals, seq, panes, pointer } = stop;
    const round = roundIn(this.#context, stop);
    const ballot = this.#results.get(asks ?? reveals);
    // The moves that a script makes have their own steps, or were jumped over.
    if (reel && !(step?.scripted && round?.mode === "demo")) this.#playUpTo(reel, asks ? seq : seq - 1);
    if (reel) reel.next = Math.max(reel.next, seq + 1);
    this.#panes = panes;
    if (step) this.#code = step.code;
    if (asks && !ballot) return;

    const ask = ballot?.question?.ask;
    const code = step || ask === "choice" ? this.#code : undefined;
    const inDemo = round?.mode === "demo" && !stop.ended && !round.program;
    const slide: Slide = {
      part: this.#part,
      ...(reel && !hidesRound(inDemo, code, ask) && { game: reel.game, panes, pointer }),
      seq: stop.showing ?? seq,
      caption: step?.say ?? undefined,
      code,
      ballot,
      revealed: reveals !== undefined,
    };
    const isEmpty = slide.game === undefined && !code && !ballot && !slide.caption;
    if (!isEmpty && !isDeepStrictEqual(slide, this.slides.at(-1))) this.slides.push(slide);
    if (!asks || !ballot || this.#revealedByLesson.has(asks)) return;
    this.slides.push({ ...slide, seq: ballot.seq, revealed: true });
    if (reel) reel.next = Math.max(reel.next, ballot.seq + 1);
  }

  #playUpTo(reel: Reel, last: number): void {
    const look = { part: this.#part, game: reel.game, panes: this.#panes };
    while (reel.next <= last) {
      const turn = reel.turns.at(-1);
      if (turn && turn.after <= reel.next) {
        this.slides.push({ ...look, seq: turn.after, ballot: reel.turns.pop() });
        reel.next = Math.max(reel.next, turn.after + 1);
      } else {
        const through = turn ? Math.min(last, turn.after - 1) : last;
        this.slides.push({ ...look, seq: reel.next, through });
        reel.next = through + 1;
      }
    }
  }
}

/** `histories` are the games that the room watched. A slide names one by its place among them. */
export function slidesOf(context: ClassContext, histories: readonly GameHistory[]): Slide[] {
  const maker = new SlideMaker(context, histories);
  const stopsIn = (round: number | null): Stop[] => context.stops.filter((stop) => stop.round === round);
  for (const stop of stopsIn(null)) maker.addStop(stop);
  for (const round of allRounds(context)) maker.addRound(round, stopsIn(round.number));
  return maker.slides;
}
