import { wholeSeconds } from "../../../shared/leaderboard.ts";
import { isOver } from "../../../shared/view.ts";
import { pace } from "../../base/pace.ts";
import { present } from "../../base/present.ts";
import type { Row, Table } from "../../base/tables.ts";
import type { Services } from "../../log/services.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import type { Round } from "../core/state/round.ts";
import { nameOf, numberKey, recordsOf, type Seats, studentsIn } from "../core/state/student.ts";
import { scoreIn, scoreInClass, wasIn } from "../roster/score.ts";
import { type Entrant, entrants, isFinished, roomGames, type Summary } from "./round-record.ts";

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

const COUNT_COLUMNS = [
  "asked",
  "answered",
  "right",
  "races",
  "races won",
  "questions",
  "questions answered",
  "races played",
  "conflicts",
] as const;

const MARK_COLUMNS = ["student", "number", ...COUNT_COLUMNS] as const;

type Result = Row<(typeof RESULT_COLUMNS)[number]>;
type Mark = { student: string; number?: string } & Record<(typeof COUNT_COLUMNS)[number], number>;

/** The game that a student's row is about. Undefined if it was deleted. */
type Part = Summary | Entrant | "absent" | undefined;

async function partsIn(
  context: ClassContext,
  round: Round,
  services: Services,
): Promise<(seats: Seats) => Part> {
  if (round.mode === "race") {
    const racers = new Map((await entrants(context, round, services)).map((each) => [each.seats, each]));
    return (seats) => racers.get(seats);
  }
  const { games, result } = await roomGames(round, services);
  return (seats) => {
    const records = recordsOf(seats);
    if (!result || !isFinished(result) || records.some(({ joinedAt }) => joinedAt <= result.time))
      return result;
    // A student who joined after the round's counted game had ended may still have answered in a later game.
    const answered = records.some(({ id }) => round.answered.has(id));
    return answered && games.at(-1) !== result ? games.at(-1) : "absent";
  };
}

function resultOf(seats: Seats, round: Round, part: Part, baseUrl: string): Result {
  const { asked, answered, questions, right } = scoreIn(round, recordsOf(seats));
  const row: Result = {
    student: nameOf(seats),
    number: seats[0].number,
    round: round.number,
    mode: round.mode,
    outcome: part === "absent" ? part : "no game",
    game: round.kind,
    asked,
    answered,
  };
  if ((round.mode === "demo" || questions > 0) && (part !== "absent" || answered > 0))
    row["predictions right"] = right;
  if (!part || part === "absent") return row;
  const { state, moves, milliseconds } = part.progress;
  return Object.assign(row, {
    outcome: isOver(state) ? state : "unfinished",
    moves,
    // Whole seconds, because a decimal point reads as a date or as thousands in some of Excel's locales.
    time: wholeSeconds(milliseconds),
    "replay link": `${baseUrl}/watch/${part.game}`,
    place: "place" in part ? (part.place ?? undefined) : undefined,
  });
}

/** Each student's marks, with the races yet to be counted. */
async function questionMarks(context: ClassContext): Promise<Map<Seats, Mark>> {
  const marks = new Map<Seats, Mark>();
  for (const seats of studentsIn(context.students)) {
    const records = recordsOf(seats);
    const { questionsAnswered, ...score } = scoreInClass(context, records);
    marks.set(seats, {
      student: nameOf(seats),
      number: seats[0].number,
      ...score,
      "questions answered": questionsAnswered,
      races: allRounds(context).filter((round) => records.some(({ id }) => round.seats.has(id))).length,
      "races won": 0,
      "races played": 0,
    });
    await pace();
  }
  return marks;
}

function countRace(mark: Mark, { progress, tries }: Entrant): void {
  mark["races won"] += Number(progress.state === "won");
  mark["races played"] += Number(tries > 0);
  mark.conflicts += Number(tries > 1);
}

/** A row for each student and round, and a row for each student. Games are read a few at a time and dropped. */
export async function classTables(
  context: ClassContext,
  baseUrl: string,
  services: Services,
): Promise<{ results: Table; marks: Table }> {
  const results: Result[] = [];
  const marks = await questionMarks(context);
  for (const round of allRounds(context)) {
    const partOf = await partsIn(context, round, services);
    for (const [seats, mark] of marks) {
      const part = recordsOf(seats).some((seat) => wasIn(round, seat)) ? partOf(seats) : "absent";
      if (typeof part === "object" && "tries" in part) countRace(mark, part);
      results.push(resultOf(seats, round, part, baseUrl));
      await pace();
    }
  }
  return {
    results: { name: "Results", columns: RESULT_COLUMNS, links: "replay link", rows: results },
    marks: { name: "Marks", columns: MARK_COLUMNS, rows: [...marks.values()] },
  };
}

/** The marks of several classes added up, with a row for each student number. A seat without one keeps its own row. */
export async function termTable(contexts: readonly ClassContext[], services: Services): Promise<Table> {
  const totals = new Map<string | Seats, Mark & { classes: number }>();
  for (const context of contexts.toSorted((a, b) => a.createdAt - b.createdAt)) {
    const marks = await questionMarks(context);
    for (const round of allRounds(context).filter(({ mode }) => mode === "race")) {
      for (const entrant of await entrants(context, round, services))
        countRace(present(marks.get(entrant.seats)), entrant);
    }
    for (const [seats, mark] of marks) {
      const key = mark.number === undefined ? seats : numberKey(mark.number);
      const total = totals.get(key);
      if (!total) totals.set(key, { ...mark, classes: 1 });
      else {
        for (const column of COUNT_COLUMNS) total[column] += mark[column];
        total.classes++;
      }
    }
  }
  return { name: "Marks", columns: [...MARK_COLUMNS, "classes"], rows: [...totals.values()] };
}
