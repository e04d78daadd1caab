import { allRounds, nextRoundNumber } from "../state/context.ts";
import { LIVE, panesKept, type RoundChanges, type RoundPlan } from "../state/round.ts";
import { NO_SCORES } from "../state/scores.ts";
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
    round: {
      ...plan,
      number: nextRoundNumber(context),
      startedAt: time,
      endedAt: null,
      spotlight: null,
      ...LIVE,
      panes: panesKept(plan.kind, (plan.mode === "demo" && context.round?.panes) || []),
      hold: false,
      earlierGames: [],
      seats: new Map(),
      ballots: 0,
      freezes: [],
      ...NO_SCORES,
      settled: [],
    },
  }),
  round_changed: (context, { changes }) => withRound(context, () => changes),
  round_ended: (context, { time }) => ({
    ...withRound(context, () => ({ ...LIVE, endedAt: time })),
    ballot: null,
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
    result: null,
  }),
};
