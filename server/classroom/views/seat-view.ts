import type { Seat } from "../../../shared/classroom.ts";
import { allRounds, type ClassContext, gameOf, runningRound } from "../core/state/context.ts";
import type { GamesBySeat } from "../core/state/progress.ts";
import type { Round } from "../core/state/round.ts";
import { NO_SCORES } from "../core/state/scores.ts";
import { recordsOf, type SeatRecord, type Student, seatsOf } from "../core/state/student.ts";
import { labProgress } from "../lab/tally.ts";
import { heldNameNotice, nameAmong } from "../roster/names.ts";
import { scoreIn, scoreInClass } from "../roster/score.ts";
import type { Standings } from "../rounds/standings.ts";

// The allow-list for a seat: every field that a student gets about themselves is named here. Anyone can type a
// number, so a seat is shown only what it did itself, and nothing of the other seats that share its number.

/** A seat's answer to the open ballot, or else to the one just closed. */
function answerOf({ ballot, result }: ClassContext, seat: string): Seat["answer"] {
  const latest = ballot ?? result;
  const choice = latest?.votes.get(seat);
  if (!latest || !choice) return null;
  return { ballot: latest.id, choice, ...(ballot?.fresh?.has(seat) === false && { kept: true }) };
}

function ownScore(
  context: ClassContext,
  seat: Student,
): Pick<Seat, "predictionsRight" | "predictionsAsked" | "allPredictions"> {
  const { round } = context;
  const { right, questions } = round ? scoreIn(round, [seat]) : scoreInClass(context, [seat]);
  const inDemo = round?.mode === "demo";
  const withQuestions = ({ marked }: Round): boolean => marked !== NO_SCORES.marked;
  const all = runningRound(context)
    ? undefined
    : scoreInClass(context, [seat], allRounds(context).filter(withQuestions));
  return {
    predictionsRight: right,
    ...((inDemo || questions > 0) && { predictionsAsked: questions }),
    ...(all &&
      (inDemo || all.questions > 0) && { allPredictions: { right: all.right, asked: all.questions } }),
  };
}

/** Whether this seat and an older one have both answered the latest question, or both moved in the race. */
function isOverruled(
  { ballot, result }: ClassContext,
  seat: Student,
  seats: readonly SeatRecord[],
  games: GamesBySeat,
): boolean {
  const isQuestion = ballot ? ballot.entry !== undefined : result?.purpose === "prediction";
  const answered = (id: string): boolean => isQuestion && Boolean((ballot ?? result)?.votes.has(id));
  const moved = (id: string): boolean => Boolean(games(id)?.moves);
  return [answered, moved].some(
    (tookPart) => tookPart(seat.id) && seats.some(({ id, order }) => order < seat.order && tookPart(id)),
  );
}

export function seatOf(
  context: ClassContext,
  seat: Student,
  games: GamesBySeat,
  standings: Standings | null,
): Seat {
  const { id, number, typedName } = seat;
  const seats = seatsOf(context.students, seat);
  const records = recordsOf(seats);
  return {
    id,
    name: nameAmong(records, seat),
    game: gameOf(context.round, id),
    needsNumber: context.settings.askNumber && number === undefined,
    number,
    clash: seats.length > 1 || undefined,
    overruled: (records.length > 1 && isOverruled(context, seat, records, games)) || undefined,
    notice: typedName && heldNameNotice(typedName),
    answer: answerOf(context, id),
    ...ownScore(context, seat),
    lab: context.round?.lab && labProgress(context.round.kind, context.round.lab, [seat]),
    rank: standings?.places.get(id) ?? null,
    ...(standings && { race: { racers: standings.racers, winners: standings.winners } }),
  };
}
