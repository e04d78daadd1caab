import { allRounds, nextRoundNumber, withDemoGame } from "../state/context.ts";
import { pictureOf } from "../state/moment.ts";
import { LIVE, newRound, panesKept, type RoundChanges, type RoundPlan } from "../state/round.ts";
import { type Updates, withRound } from "./update.ts";

export type RoundFact =
  | { type: "round_started"; time: number; plan: RoundPlan }
  | { type: "round_changed"; changes: RoundChanges }
  | { type: "round_ended"; time: number }
  | { type: "seated"; seats: [student: string, game: string][] }
  | { type: "stage_moved"; game: string; newMap?: boolean };

export const ROUND_UPDATES: Updates<RoundFact> = {
  round_started: (context, { time, plan }) => ({
    earlierRounds: allRounds(context),
    settings: { ...context.settings, frozen: false },
    result: null,
    ...(plan.mode === "demo" && plan.game && withDemoGame(context, plan.game)),
    round: newRound(
      plan,
      nextRoundNumber(context),
      time,
      panesKept(plan.kind, (plan.mode === "demo" && context.round?.panes) || []),
    ),
  }),
  round_changed: (context, { changes }) => {
    const round = context.round && { ...context.round, ...changes };
    const hostChosePanes = changes.panes && round?.game && !context.lesson?.request;
    return {
      round,
      ...(hostChosePanes && { stops: [...context.stops, pictureOf(round, round.presentedAt)] }),
    };
  },
  round_ended: (context, { time }) => ({
    ...withRound(context, () => ({ ...LIVE, spotlight: null, endedAt: time })),
    ballot: null,
    // A choice question has the screen to itself, and would cover the round's results.
    result: context.result?.question?.ask === "choice" ? null : context.result,
  }),
  seated: (context, { seats }) =>
    withRound(context, (round) => ({ seats: new Map([...round.seats, ...seats]) })),
  stage_moved: (context, { game, newMap }) => ({
    ...withRound(context, (round) => ({
      game,
      earlierGames: round.earlierGames.concat(round.game ?? []),
      ...LIVE,
      ...(newMap && { panes: panesKept(round.kind, round.panes), lenient: false }),
    })),
    ...(context.round?.mode === "demo" && withDemoGame(context, game)),
    // The notice that a crowd's votes were not played stays up into the next round.
    result: context.result?.unplayed ? context.result : null,
  }),
};
