import { wholeSeconds } from "../../../shared/leaderboard.ts";
import { isOver } from "../../../shared/view.ts";
import { pace } from "../../base/pace.ts";
import type { Row, Table } from "../../base/tables.ts";
import type { Services } from "../../log/services.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import type { Round } from "../core/state/round.ts";
import { scoreIn, wasIn } from "../core/state/scores.ts";
import type { Student } from "../core/state/student.ts";
import { seatsOfEach } from "../roster/numbers.ts";
import { entrants, isFinished, roomGames, type Summary } from "./round-record.ts";

const RESULT_COLUMNS = [
  "student",
  "number",
  "round",
  "mode",
  "outcome",
  "moves",
  "time",
  "predictions right",
  "replay link",
  "game",
  "place",
  "asked",
  "answered",
] as const;

const MARK_COLUMNS = ["student", "number", "asked", "answered", "right", "races", "races won"] as const;

type Result = Row<(typeof RESULT_COLUMNS)[number]>;
type Mark = Row<(typeof MARK_COLUMNS)[number]>;

/** The game that a student's row is about. Undefined if it was deleted. */
type Part = (Summary & { place?: number | null }) | "absent" | undefined;

async function partsIn(
  context: ClassContext,
  round: Round,
  services: Services,
): Promise<(student: Student) => Part> {
  if (round.mode === "race") {
    const racers = new Map((await entrants(context, round, services)).map((each) => [each.student.id, each]));
    return ({ id }) => racers.get(id);
  }
  const { games, result } = await roomGames(round, services);
  return ({ id, joinedAt }) => {
    if (!result || !isFinished(result) || joinedAt <= result.time) return result;
    // They missed the game that counts, but may have taken part in one that followed it.
    return round.answered.has(id) && games.at(-1) !== result ? games.at(-1) : "absent";
  };
}

function resultOf(student: Student, round: Round, part: Part, baseUrl: string): Result {
  const { asked, answered, right } = scoreIn(round, [student]);
  const row: Result = {
    student: student.name,
    number: student.number,
    round: round.number,
    mode: round.mode,
    outcome: part === "absent" ? part : "no game",
    game: round.kind,
    asked,
    answered,
  };
  if (round.mode === "demo" && (part !== "absent" || answered > 0)) row["predictions right"] = right;
  if (!part || part === "absent") return row;
  const { state, moves, milliseconds } = part.progress;
  return Object.assign(row, {
    outcome: isOver(state) ? state : "unfinished",
    moves,
    // Whole seconds, because a decimal point reads as a date or as thousands in some of Excel's locales.
    time: wholeSeconds(milliseconds),
    "replay link": `${baseUrl}/watch/${part.game}`,
    place: part.place ?? undefined,
  });
}

function markOf(seats: readonly Student[], rounds: readonly Round[], winners: readonly Set<string>[]): Mark {
  const scores = rounds.map((round) => scoreIn(round, seats));
  const total = (part: "asked" | "answered" | "right"): number =>
    scores.reduce((sum, score) => sum + score[part], 0);
  return {
    student: seats[0]?.name,
    number: seats[0]?.number,
    asked: total("asked"),
    answered: total("answered"),
    right: total("right"),
    races: rounds.filter((round) => seats.some(({ id }) => round.seats.has(id))).length,
    "races won": winners.filter((ids) => seats.some(({ id }) => ids.has(id))).length,
  };
}

/** A row for each student and round, and a row for each student. Games are read a few at a time and dropped. */
export async function classTables(
  context: ClassContext,
  baseUrl: string,
  services: Services,
): Promise<{ results: Table; marks: Table }> {
  const rounds = allRounds(context);
  const results: Result[] = [];
  const winners: Set<string>[] = [];
  for (const round of rounds) {
    const partOf = await partsIn(context, round, services);
    const won = new Set<string>();
    for (const student of context.students.values()) {
      const row = resultOf(student, round, wasIn(round, student) ? partOf(student) : "absent", baseUrl);
      if (round.mode === "race" && row.outcome === "won") won.add(student.id);
      results.push(row);
      await pace();
    }
    winners.push(won);
  }
  const marks: Mark[] = [];
  for (const seats of seatsOfEach(context.students)) {
    marks.push(markOf(seats, rounds, winners));
    await pace();
  }
  return {
    results: { name: "Results", columns: RESULT_COLUMNS, rows: results },
    marks: { name: "Marks", columns: MARK_COLUMNS, rows: marks },
  };
}
