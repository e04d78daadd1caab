import type { Seat } from "../../../shared/classroom.ts";
import { allRounds, type ClassContext, gameOf } from "../core/state/context.ts";
import { rightIn, scoreIn } from "../core/state/scores.ts";
import type { Student } from "../core/state/student.ts";
import { numberClashes } from "../roster/numbers.ts";
import { heldNameNotice } from "../roster/roster.ts";
import type { Standings } from "../rounds/standings.ts";

// The allow-list for a seat: every field that a student gets about themselves is named here.

/** A student's answer to the open ballot, or else to the one just closed. */
function answerOf({ ballot, result }: ClassContext, student: string): Seat["answer"] {
  const latest = ballot ?? result;
  const choice = latest?.votes.get(student);
  if (!latest || !choice) return null;
  return { ballot: latest.id, choice, ...(ballot?.fresh?.has(student) === false && { kept: true }) };
}

function demoScore(
  context: ClassContext,
  student: Student,
): Pick<Seat, "predictionsAsked" | "allPredictions"> {
  const { round } = context;
  if (round?.mode !== "demo") return {};
  const predictionsAsked = scoreIn(round, [student]).asked;
  if (round.endedAt === null) return { predictionsAsked };
  const scores = allRounds(context).flatMap((each) =>
    each.mode === "demo" ? [scoreIn(each, [student])] : [],
  );
  const sum = (field: "right" | "asked"): number => scores.reduce((total, score) => total + score[field], 0);
  return { predictionsAsked, allPredictions: { right: sum("right"), asked: sum("asked") } };
}

export function seatOf(context: ClassContext, student: Student, standings: Standings | null): Seat {
  const { id, name, number, typedName } = student;
  return {
    id,
    name,
    game: gameOf(context.round, id),
    needsNumber: context.settings.askNumber && number === undefined,
    number,
    clash: numberClashes(context.students, student) || undefined,
    notice: typedName && heldNameNotice(typedName),
    answer: answerOf(context, id),
    predictionsRight: rightIn(context.round, id),
    ...demoScore(context, student),
    rank: standings?.places.get(id) ?? null,
    ...(standings && { race: { racers: standings.racers, winners: standings.winners } }),
  };
}
