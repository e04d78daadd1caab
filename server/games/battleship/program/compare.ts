import { plural } from "../../../../shared/base/words.ts";
import { type BattleshipStatus, battleship } from "../../../../shared/games/battleship.ts";
import { isOver } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import {
  type Difference,
  type Evidence,
  type Step,
  sameBoard,
  type Wording,
} from "../../../engine/program-checks.ts";
import { readAim, type ShotOutcome } from "../rules/rules.ts";
import { newLines, outcomesSaid, saysExactly, shotsSaid, verdictSaid } from "./words.ts";

export const shotsLeft = ({ after }: Step): number => (after.status as BattleshipStatus).shotsLeft;

export const isError = ({ after, input }: Step): boolean =>
  input !== null && battleship.rejections.includes(after.outcome ?? "");

const quoted = (line: string): string => `"${line.slice(0, 150)}"`;

function compareBoards({ step, trial }: Evidence): Difference | null {
  const { boards, after, before } = step;
  if (after.state === "lost") return null;
  if (after.state === "won") {
    // Some programs close with the map as the file has it.
    const shots = boards.filter((board) => !sameBoard(board, trial.rows));
    if (shots.length === 0 || shots.some((board) => sameBoard(board, after.board))) return null;
    return { symptom: "board", saw: "The last map is not the one expected.", board: shots.at(-1) };
  }
  if (boards.length === 0) return isError(step) ? null : { symptom: "no_board", saw: "" };
  const board = boards.findLast(
    (each, index) =>
      !sameBoard(each, after.board) && (index === boards.length - 1 || !sameBoard(each, before.board)),
  );
  return board ? { symptom: "board", saw: "The map is not the one expected.", board } : null;
}

function compareMessage({ step, steps }: Evidence): Difference | null {
  if (step.input === null) return null;
  const said = outcomesSaid(step, present(steps[0]));
  const own = step.after.outcome as ShotOutcome;
  const [, line] = [...said].find(([outcome]) => outcome !== own) ?? [];
  if (line === undefined) return null;
  const answer = said.has(own)
    ? `as well as "${step.after.message}"`
    : `where the answer is "${step.after.message}"`;
  return { symptom: "message", saw: `The program said ${quoted(line)} ${answer}.` };
}

function compareVerdict({ step, steps }: Evidence): Difference | null {
  const { state } = step.after;
  const wrong = (["won", "lost"] as const).filter((verdict) => verdict !== state);
  const line = wrong.map((verdict) => verdictSaid(step, present(steps[0]), verdict)).find(Boolean);
  // A game that goes on may be cheered in any words.
  if (!line || !isOver(state)) return null;
  return { symptom: "verdict", saw: `The game is ${state}, but the program said ${quoted(line)}` };
}

function compareCount({ step, steps, trial }: Evidence): Difference | null {
  if (isOver(step.after.state)) return null;
  const counts = shotsSaid(step, present(steps[0]), present(trial.shots));
  if (counts.length === 0 || counts.includes(shotsLeft(step))) return null;
  const saw = `The program counts ${plural(present(counts.at(-1)), "shot")} left, where it should count ${shotsLeft(step)}.`;
  return { symptom: "count", saw };
}

export function compare(evidence: Evidence): Difference | null {
  const { input, reply } = evidence.step;
  const mayPassOver = isError(evidence.step) && readAim(input ?? "").words > 1;
  if (input !== null && reply.state === "waiting" && reply.text.trim() === "" && !mayPassOver) {
    return { symptom: "silent", saw: "The program printed nothing, and waited for more input." };
  }
  return (
    compareBoards(evidence) ?? compareMessage(evidence) ?? compareVerdict(evidence) ?? compareCount(evidence)
  );
}

/** The program's line that has the most words in common with the assignment's. */
function nearest(words: string, lines: readonly string[]): string | undefined {
  const wanted = words.toLowerCase().match(/[a-z]+/g) ?? [];
  const score = (line: string): number => wanted.filter((word) => line.toLowerCase().includes(word)).length;
  return lines.toSorted((a, b) => score(b) - score(a)).find((line) => score(line) > 0);
}

export function wording(steps: Step[]): Wording[] {
  const opening = present(steps[0]);
  return steps.flatMap((step, index) => {
    const { message, verdict, status } = step.after;
    const next = steps[index + 1];
    const news = newLines(step, opening);
    const unless = (expected: string, actual: string | undefined, lines = step.lines): Wording[] =>
      saysExactly(lines, expected) ? [] : [{ expected, actual }];
    const prompt = battleship.console.prompt(status as BattleshipStatus);
    const headings = index === 1 && step.boards.length > 0 ? battleship.console.heading : [];
    return [
      ...(step === opening ? [] : unless(message, news[0])),
      ...headings.flatMap((heading) => unless(heading, nearest(heading, step.lines))),
      // A prompt that was not flushed shows only after the next entry.
      ...(next ? unless(prompt, nearest(prompt, step.lines), [...step.lines, ...next.lines]) : []),
      ...(verdict ? unless(verdict, nearest(verdict, news) ?? news.at(-1)) : []),
    ];
  });
}

export function remarks(steps: Step[]): string[] {
  const { after, boards } = present(steps.at(-1));
  if (!isOver(after.state) || boards.some((board) => sameBoard(board, after.board))) return [];
  const last = after.state === "lost" ? "with a B on each ship that was not hit" : "once more";
  return [`When the game is ${after.state}, Crowsnest prints the map ${last}. The program does not.`];
}
