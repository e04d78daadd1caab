import { sizeOf } from "../../../../shared/base/grid.ts";
import { plural } from "../../../../shared/base/words.ts";
import { type BattleshipStatus, battleship } from "../../../../shared/games/battleship.ts";
import { isOver } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import {
  type Difference,
  type Evidence,
  newLines,
  quoted,
  type Step,
  sameBoard,
  type Wording,
} from "../../../engine/program-checks.ts";
import { readAim, type ShotOutcome } from "../rules/rules.ts";
import { readBoards } from "./boards.ts";
import { outcomesSaid, saysExactly, shotsSaid, verdictSaid } from "./words.ts";

export const shotsLeft = ({ after }: Step): number => (after.status as BattleshipStatus).shotsLeft;

export const isError = ({ after, input }: Step): boolean =>
  input !== null && battleship.rejections.includes(after.outcome ?? "");

const without = (symbol: string, board: readonly string[]): string[] =>
  board.map((row) => row.replaceAll(symbol, "~"));

/** A board that lacks its first or last row or column, with the machine's in that place. */
function completedBoards({ reply, after: { board: whole } }: Step): string[][] {
  const { rows, cols } = sizeOf(whole);
  const [short] = readBoards(reply.text, { rows: rows - 1, cols }).boards;
  if (short)
    return [
      [...short, ...whole.slice(-1)],
      [...whole.slice(0, 1), ...short],
    ];
  const [narrow] = readBoards(reply.text, { rows, cols: cols - 1 }).boards;
  if (!narrow) return [];
  return [
    narrow.map((text, row) => text + whole[row]?.at(-1)),
    narrow.map((text, row) => whole[row]?.at(0) + text),
  ];
}

/** The last map may show the ships or not, and the real map may follow it. */
function compareLastBoard({ step: { boards, after }, game }: Evidence): Difference[] {
  const isReal = (board: string[]): boolean =>
    sameBoard(board, game.rows) || sameBoard(board, without("M", after.board));
  const fits = (board: string[]): boolean =>
    sameBoard(board, after.board) || sameBoard(board, without("B", after.board));
  const board = boards.findLast((each) => !isReal(each));
  if (!board || boards.some(fits)) return [];
  return [{ symptom: "board", aspect: "marks", saw: "The last map is not the one expected.", board }];
}

function compareBoards(evidence: Evidence): Difference[] {
  const { step } = evidence;
  const { boards, after, before } = step;
  if (isOver(after.state)) return compareLastBoard(evidence);
  if (boards.length === 0 && isError(step)) return [];
  const { rows, cols } = sizeOf(after.board);
  const saw = `No map could be read from what the program printed. Looked for: ${rows} lines of ${cols} squares, each ~, M or H.`;
  const lacking = (aspect: string): Difference => ({ symptom: "no_board", aspect, saw });
  const shows = (board: string[], right: string[]): boolean => sameBoard(without("B", board), right);
  const completed = boards.length === 0 ? completedBoards(step) : [];
  const read = boards.concat(completed.filter((board) => shows(board, after.board)).slice(0, 1));
  if (read.length === 0) return ["map", "hidden", "marks"].map(lacking);

  const found = boards.length === 0 ? [lacking("map")] : [];
  const revealing = read.findLast((board) => board.join().includes("B"));
  if (revealing)
    found.push({ symptom: "board", aspect: "hidden", saw: "The map shows a ship.", board: revealing });
  const board = read.findLast(
    (each, index) => !shows(each, after.board) && (index === read.length - 1 || !shows(each, before.board)),
  );
  const aspect = step.input === null ? "map" : "marks";
  if (board) found.push({ symptom: "board", aspect, saw: "The map is not the one expected.", board });
  return found;
}

function compareMessage({ step, steps }: Evidence): Difference[] {
  if (step.input === null) return [];
  const said = outcomesSaid(step, present(steps[0]));
  const own = step.after.outcome as ShotOutcome;
  const [, line] = [...said].find(([outcome]) => outcome !== own) ?? [];
  if (line === undefined) return [];
  const answer = said.has(own)
    ? `as well as "${step.after.message}"`
    : `where the answer is "${step.after.message}"`;
  // If the program reports an error for a good shot, that is a fault of play. It has no aspect, so no check overlooks
  // it.
  const isShot = said.has("hit") || said.has("miss");
  const aspect = isError(step) ? "error words" : isShot && said.size === 1 ? "shot words" : undefined;
  return [{ symptom: "message", aspect, saw: `The program said ${quoted(line)} ${answer}.` }];
}

function compareVerdict({ step, steps }: Evidence): Difference[] {
  const { state } = step.after;
  // Words such as "you win" are judged only once the game is over.
  const line = isOver(state) && verdictSaid(step, present(steps[0]), state === "won" ? "lost" : "won");
  if (!line) return [];
  const saw = `The game is ${state}, but the program said ${quoted(line)}`;
  return [{ symptom: "verdict", aspect: "ending words", saw }];
}

/** A count that was already wrong is judged by how it changes. */
function compareCount({ step, steps, game }: Evidence): Difference[] {
  const countsIn = (each: Step): number[] => shotsSaid(each, present(steps[0]), present(game.shots));
  const counts = countsIn(step);
  const earlier = steps.slice(0, steps.indexOf(step)).findLast((each) => countsIn(each).length > 0);
  const drift = earlier ? present(countsIn(earlier).at(-1)) - shotsLeft(earlier) : 0;
  const isRight = (count: number): boolean => [0, drift].includes(count - shotsLeft(step));
  if (isOver(step.after.state) || counts.length === 0 || counts.some(isRight)) return [];
  const saw = `The program counts ${plural(present(counts.at(-1)), "shot")} left, where it should count ${shotsLeft(step)}.`;
  return [{ symptom: "count", aspect: isError(step) ? "cost" : "count", saw }];
}

export function compare(evidence: Evidence): Difference[] {
  const { input, reply } = evidence.step;
  const mayPassOver = isError(evidence.step) && readAim(input ?? "").words > 1;
  if (input !== null && reply.state === "waiting" && reply.text.trim() === "" && !mayPassOver)
    return [{ symptom: "silent", saw: "The program printed nothing, and waited for more input." }];
  return [compareBoards, compareMessage, compareVerdict, compareCount].flatMap((each) => each(evidence));
}

const TOPICS: Record<ShotOutcome, string> = {
  hit: "a hit",
  miss: "a miss",
  not_coordinates: "an entry that is not two words",
  illegal_row: "a row that is no number",
  illegal_column: "a column that is no number",
  out_of_bounds: "a square off the map",
  already_shot: "a square shot before",
};

export function topicOf(step: Step): { topic: string; aspect: string } | null {
  const { state, outcome } = step.after;
  if (isOver(state)) return { topic: state === "won" ? "a win" : "a loss", aspect: "ending words" };
  if (step.input === null) return null;
  return { topic: TOPICS[outcome as ShotOutcome], aspect: isError(step) ? "error words" : "shot words" };
}

/** The program's line that has the most words in common with the assignment's. */
function nearest(words: string, lines: readonly string[]): string | undefined {
  const wanted = words.toLowerCase().match(/[a-z]+/g) ?? [];
  const score = (line: string): number => wanted.filter((word) => line.toLowerCase().includes(word)).length;
  return lines.toSorted((a, b) => score(b) - score(a)).find((line) => score(line) > 0);
}

export function wording(steps: Step[]): Wording[] {
  const opening = present(steps[0]);
  return steps.flatMap((step) => {
    const { message, verdict, status } = step.after;
    const news = newLines(step, opening);
    const unless = (expected: string, actual: string | undefined): Wording[] =>
      saysExactly(step.lines, expected) ? [] : [{ expected, actual }];
    const prompt = battleship.console.prompt(status as BattleshipStatus);
    const headings = step.boards.length > 0 && !verdict ? battleship.console.heading : [];
    // Whether the count is right is another check's matter.
    const asks = step.lines.map((line) => line.replace(/-?\d+(?= shots)/, `${shotsLeft(step)}`));
    return [
      ...(step === opening ? [] : unless(message, news[0])),
      ...headings.flatMap((heading) => unless(heading, nearest(heading, step.lines))),
      ...(verdict || saysExactly(asks, prompt) ? [] : unless(prompt, nearest(prompt, step.lines))),
      ...(verdict ? unless(verdict, nearest(verdict, news) ?? news.at(-1)) : []),
    ];
  });
}

export function remarks(steps: Step[]): string[] {
  const { after, boards } = present(steps.at(-1));
  const isLost = after.state === "lost";
  if (!isOver(after.state) || boards.some((board) => !isLost || board.join().includes("B"))) return [];
  const last = isLost ? "with a B on each ship that was not hit" : "once more";
  return [`When the game is ${after.state}, Crowsnest prints the map ${last}. The program does not.`];
}
