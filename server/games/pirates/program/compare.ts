import { findAll } from "../../../../shared/base/grid.ts";
import { SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { isOver } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import {
  type Difference,
  type Evidence,
  newLines,
  quoted,
  type Step,
  sameBoard,
} from "../../../engine/program-checks.ts";

/** The symbols that each aspect of the map is drawn with. */
const PIECES = { ship: "P", battleship: "B", sharks: "$", ice: "*X" };

const NO_BOARD =
  "No map could be read from what the program printed. " +
  `Looked for: ${SEA_SIZE.rows} lines of ${SEA_SIZE.cols} squares, each a space, *, $, B, X or P, with a wall of * all round.`;

/**
 * Whether the program prints its one map of each turn after the captain's move and before the enemies'. That is
 * allowed.
 */
function showsCaptainsHalf(steps: Step[]): boolean {
  const turns = steps.slice(1).filter(({ after }) => !isOver(after.state));
  return (
    steps.length > 2 &&
    turns.every(({ boards, views }) => boards.length === 1 && sameBoard(boards[0], views[0]?.board))
  );
}

/** The wording is free and the last board is open, so only the map that the captain steers by is compared. */
function compareBoards({ step, steps }: Evidence): Difference[] {
  const board = step.boards.at(-1);
  if (!board) return Object.keys(PIECES).map((aspect) => ({ symptom: "no_board", aspect, saw: NO_BOARD }));
  if (sameBoard(board, step.after.board) || (step.input !== null && showsCaptainsHalf(steps))) return [];
  const saw = `The map ${step.input === null ? "at the start" : "after that turn"} is not the one expected.`;
  const placesOf = (symbols: string, on: string[]): string =>
    JSON.stringify([...symbols].map((symbol) => findAll(on, symbol)));
  const aspects = Object.entries(PIECES).flatMap(([aspect, symbols]) =>
    placesOf(symbols, board) === placesOf(symbols, step.after.board) ? [] : aspect,
  );
  // With every piece in its place, it is the open sea that is drawn wrongly.
  return (aspects.length > 0 ? aspects : ["ice"]).map((aspect) => ({ symptom: "board", aspect, saw }));
}

const GOOD_NEWS = /\b(?:escap|w[io]n\b|free|safe|congrat|victor|got away|made it|surviv)/i;
const BAD_NEWS =
  /\b(?:los[et]\b|die[ds]?\b|dead\b|blown|eaten|sushi|s[aiu]nk|wreck|crash|drown|destroy|shark|iceberg|cannon|caught|fail|game over)/i;
const SAYS_WON = /\b(?:you|ye)(?:'ve| have)? (?:w[io]n|escaped?)\b/i;
const SAYS_LOST =
  /\b(?:you|ye)(?:'ve| have| were| are| be| got)? (?:los[et]|died?|dead|blown|eaten|s[au]nk)\b/i;

/** It is cautious: words that could mean either, or that are hedged, fail nobody. */
function compareVerdict({ step, steps }: Evidence): Difference[] {
  const { state } = step.after;
  const lines = newLines(step, present(steps[0]));
  const [wrong, right] = state === "won" ? [SAYS_LOST, GOOD_NEWS] : [SAYS_WON, BAD_NEWS];
  const line = lines.find((each) => wrong.test(each) && !/\b(?:if|not|never|time|almost)\b|n't/i.test(each));
  if (!line || lines.some((each) => right.test(each))) return [];
  const saw = `The game is ${state}, but the program said ${quoted(line)}`;
  return [{ symptom: "verdict", aspect: "ending words", saw }];
}

export function compare(evidence: Evidence): Difference[] {
  return evidence.step.reply.state === "ended" ? compareVerdict(evidence) : compareBoards(evidence);
}

const TOPICS: Partial<Record<string, string>> = {
  escaped: "an escape",
  wrecked: "a wreck on an iceberg",
  eaten: "being eaten by sharks",
  blasted: "being blown to bits",
};

export function topicOf({ after }: Step): { topic: string; aspect: string } | null {
  const topic = TOPICS[after.outcome ?? ""];
  return topic ? { topic, aspect: "ending words" } : null;
}

export function remarks([opening]: Step[]): string[] {
  const words = opening?.lines.join(" ").match(/\p{L}+/gu) ?? [];
  return words.length < 8
    ? ["The assignment asks for playing instructions, and the program prints none."]
    : [];
}
