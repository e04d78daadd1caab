import type { ClassRole } from "../../../shared/classroom.ts";
import { type ClassSnapshot, stateName } from "../core/machine.ts";
import type { Ballot } from "../core/state/ballot.ts";
import { allRounds, asksLessonsQuestion, type ClassContext, runningRound } from "../core/state/context.ts";
import type { Moment, Picture } from "../core/state/moment.ts";
import { newRound, type Round } from "../core/state/round.ts";

// What the room sees: the class as it is, or as it was at an earlier moment. The screens and the downloaded lecture
// are both made from this.

export interface Scene {
  /** The protocol's name for the state, such as `demo.predicting`. */
  state: string;
  /** The class, with the round, ballot and result that are on the screen. */
  context: ClassContext;
  /** The lesson's press that is on the screen. */
  at: number;
  lookingBack: boolean;
  /** Whether the screen shows something that the host did, in place of that press. */
  offScript: boolean;
}

/** Whether a question of the host's own is open and on the screen. Next reveals it, and stays on the step. */
export function showsOwnQuestion(snapshot: ClassSnapshot): boolean {
  return (
    snapshot.hasTag("questionOpen") &&
    !snapshot.hasTag("lookingBack") &&
    !asksLessonsQuestion(snapshot.context)
  );
}

export function pressOnScreen(snapshot: ClassSnapshot): number {
  const { lesson } = snapshot.context;
  return (snapshot.hasTag("lookingBack") ? lesson?.review?.press : lesson?.press) ?? 0;
}

/** The round of a demo that a jump passed over. It was never started, so the class has no record of it. */
function skippedDemo({ kind, game }: Picture): Round | undefined {
  if (!kind) return undefined;
  const nothing = { map: null, mapName: null, voteSeconds: null, warning: null };
  return newRound({ mode: "demo", kind, game, dealt: false, covered: false, ...nothing }, 0, 0, ["board"]);
}

/** A round as it looked in a picture. */
export function roundIn(context: ClassContext, picture: Picture): Round | null {
  const { game, seq, pointer, panes } = picture;
  const round = picture.round === 0 ? skippedDemo(picture) : allRounds(context)[(picture.round ?? 0) - 1];
  if (!round) return null;
  // A race has no earlier picture to show, so it is shown as it came out.
  if (picture.ended || !game) return { ...round, pointer, panes };
  return { ...round, game, showing: picture.showing ?? seq, pointer, panes, endedAt: null };
}

/** An earlier question is closed, and shows its bars without its answer. */
function closedBallot({ ballot, answered }: Moment): Ballot | null {
  return ballot && { ...ballot, closed: true, votes: answered?.votes ?? new Map(), first: answered?.first };
}

function stateIn(round: Round | null, ballot: Ballot | null): string {
  if (!round) return "lobby";
  if (round.endedAt !== null) return "results";
  if (!round.game) return round.mode;
  return round.mode === "crowd" ? "crowd.waiting" : `demo.${ballot ? "discussing" : "watching"}`;
}

export function sceneOf(snapshot: ClassSnapshot, role: ClassRole): Scene {
  const { context } = snapshot;
  const review = snapshot.hasTag("lookingBack") && context.lesson?.review;
  // A phone stays on the present while it is asked for a tap, or the tap would have nowhere to go.
  const needed = role === "student" && (context.ballot !== null || snapshot.hasTag("studentsPlay"));
  const state = stateName(snapshot);
  if (!review || needed)
    return {
      state,
      context,
      at: context.lesson?.press ?? 0,
      lookingBack: false,
      offScript: snapshot.hasTag("offScript"),
    };
  const { press: at, moment } = review;
  const earlier = { at, lookingBack: true, offScript: false };
  const playing = snapshot.hasTag("studentsPlay") && runningRound(context);
  if (playing && playing.number === moment.round) {
    const round = { ...playing, panes: moment.panes, pointer: moment.pointer, showing: moment.showing };
    return { ...earlier, state, context: { ...context, round } };
  }
  const [round, ballot] = [roundIn(context, moment), closedBallot(moment)];
  const earlierRounds = context.earlierRounds.slice(0, Math.max(0, (round?.number ?? 0) - 1));
  return {
    ...earlier,
    state: stateIn(round, ballot),
    context: { ...context, earlierRounds, round, ballot, result: moment.result },
  };
}
