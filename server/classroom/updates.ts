import { LESSON_UPDATES } from "./lesson-place.ts";
import { LIVE, panesKept } from "./presenting.ts";
import { withFreeze } from "./progress.ts";
import { WHAT_HAPPENS } from "./questions.ts";
import { countBallot, NO_SCORES } from "./scores.ts";
import {
  allRounds,
  type Ballot,
  type ClassContext,
  type ClassRecord,
  currentRoundNumber,
  nextRoundNumber,
  type Round,
  runningRound,
  type SettledBallot,
} from "./state.ts";
import { tally } from "./tally.ts";

type Updates = {
  [Fact in ClassRecord as Fact["type"]]: (context: ClassContext, fact: Fact) => Partial<ClassContext>;
};

/** Older links stop working once this many newer ones have been issued. */
const MOST_HOST_TOKENS = 10;

function withRound(
  { round }: ClassContext,
  changes: (round: Round) => Partial<Round>,
): Partial<ClassContext> {
  return { round: round && { ...round, ...changes(round) } };
}

function withBallot(
  { ballot }: ClassContext,
  changes: (ballot: Ballot) => Partial<Ballot>,
): Partial<ClassContext> {
  return { ballot: ballot && { ...ballot, ...changes(ballot) } };
}

function without<Value>(map: ReadonlyMap<string, Value>, keys: readonly string[]): Map<string, Value> {
  const rest = new Map(map);
  for (const key of keys) rest.delete(key);
  return rest;
}

/** What each fact does to the context. The machine says when a fact can happen. */
export const UPDATES: Updates = {
  ...LESSON_UPDATES,
  created: (_, { time, secret, hostHash }) => ({ createdAt: time, secret, hostHashes: [hostHash] }),
  host_added: ({ hostHashes }, { hostHash }) => ({
    hostHashes: [...hostHashes, hostHash].slice(-MOST_HOST_TOKENS),
  }),
  settings_changed: (context, { changes, time }) => {
    const { frozen, hints } = changes;
    return {
      settings: { ...context.settings, ...changes },
      ...(hints !== undefined && { hintsFrom: currentRoundNumber(context) }),
      ...(frozen !== undefined &&
        time !== undefined &&
        runningRound(context) &&
        withRound(context, ({ freezes }) => ({ freezes: withFreeze(freezes, frozen, time) }))),
    };
  },
  reached: (_, { time, socketBlocked }) => ({ reachedAt: time, socketBlocked }),

  student_saved: (context, { student }) => {
    const arrival = context.students.get(student.id)?.arrival ?? {
      round: currentRoundNumber(context),
      asked: runningRound(context)?.asked ?? 0,
    };
    return { students: new Map(context.students).set(student.id, { ...student, arrival }) };
  },
  students_removed: (context, { ids }) => ({
    students: without(context.students, ids),
    removals: context.removals + 1,
    ...withRound(context, ({ spotlight }) => ({
      spotlight: ids.includes(spotlight ?? "") ? null : spotlight,
    })),
    ...withBallot(context, ({ votes, fresh }) => ({
      votes: without(votes, ids),
      ...(fresh && { fresh: without(fresh, ids) }),
    })),
  }),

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

  ballot_opened: (context, { after, entry, question }) => {
    const id = `${context.round?.number}.${(context.round?.ballots ?? 0) + 1}`;
    return {
      ...withRound(context, ({ ballots }) => ({ ballots: ballots + 1 })),
      ballot: { id, after, entry, ...(question && { question }), votes: new Map(), closesAt: null },
      // A crowd's last turn stays on show during the next; an old prediction would only confuse a new one.
      result: entry === undefined ? context.result : null,
    };
  },
  voted: (context, fact) =>
    withBallot(context, ({ votes, fresh }) => ({
      votes: new Map([...votes, ...fact.votes]),
      ...(fresh && { fresh: new Map([...fresh, ...fact.votes]) }),
    })),
  answers_closed: (context) => withBallot(context, () => ({ closed: true })),
  asked_again: (context) =>
    withBallot(context, ({ first, votes }) => ({
      closed: false,
      first: first ?? tally(votes),
      fresh: new Map(),
    })),
  clock_set: (context, { closesAt }) => withBallot(context, () => ({ closesAt })),
  ballot_closed: (context, { entry, tied }) => withBallot(context, () => ({ decision: { entry, tied } })),
  result_cleared: () => ({ result: null }),
  ballot_lapsed: () => ({ ballot: null }),
  ballot_settled: (context, { seq, message, answer }) => {
    const { ballot } = context;
    if (!ballot?.decision) return {};
    const { id, votes, decision, entry, after, first } = ballot;
    const purpose = entry === undefined ? "vote" : "prediction";
    const question = entry === undefined ? undefined : (ballot.question ?? WHAT_HAPPENS);
    const game = context.round?.game ?? null;
    const outcome: SettledBallot = {
      id,
      purpose,
      ...decision,
      tally: tally(votes),
      answer,
      seq,
      message,
      question,
      first,
      game,
      after,
    };
    return {
      ...withRound(context, (round) => ({
        settled: [...round.settled, outcome],
        ...(!question?.repeat && countBallot(round, votes, (choice) => choice === answer)),
      })),
      ballot: null,
      result: { ...outcome, votes },
    };
  },
};
