import { setImmediate as nextTurn } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { isOver } from "../../shared/view.ts";
import { allRounds, type ClassContext, gameOf, type Round, type Student } from "./state.ts";
import { type Played, progressOf } from "./views.ts";

const COLUMNS = [
  "student",
  "number",
  "round",
  "mode",
  "outcome",
  "moves",
  "time",
  "predictions right",
  "replay link",
];

type Row = Record<string, string | number | undefined>;

function resultRow(student: Student, round: Round, game: Played | null, baseUrl: string): Row {
  const row = { student: student.name, number: student.number, round: round.number, mode: round.mode };
  if (round.endedAt !== null && student.joinedAt > round.endedAt) return { ...row, outcome: "absent" };
  if (!game) return { ...row, outcome: "no game" };
  const { state, moves, milliseconds } = progressOf(game);
  return {
    ...row,
    outcome: isOver(state) ? state : "unfinished",
    moves,
    // Whole seconds, because a decimal point reads as a date or as thousands in some of Excel's locales.
    time: Math.round(milliseconds / 1000),
    "predictions right": round.mode === "demo" ? (round.predictionsRight.get(student.id) ?? 0) : undefined,
    "replay link": `${baseUrl}/watch/${game.view.game}`,
  };
}

/** A row for each student and round. The byte order mark is how Excel knows to read accents as UTF-8. */
export async function resultsCsv(
  context: ClassContext,
  openGame: (id: string) => Promise<Played | null>,
  baseUrl: string,
): Promise<string> {
  const rows: Row[] = [];
  for (const round of allRounds(context)) {
    const shared = round.game ? await openGame(round.game) : null;
    for (const student of context.students.values()) {
      const own = round.game ? null : gameOf(round, student.id);
      // SQLite answers without yielding, and a term's races are thousands of games.
      if (own) await nextTurn();
      rows.push(resultRow(student, round, own ? await openGame(own) : shared, baseUrl));
    }
  }
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, an unquoted one would start a cell that could be a formula.
    quoted_match: /[;\t]/,
  });
}
