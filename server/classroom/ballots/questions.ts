import { createHash } from "node:crypto";
import { sizeOf } from "../../../shared/base/grid.ts";
import { CHOICE_LETTERS, GONE } from "../../../shared/class-limits.ts";
import type { Kind, Transition, View } from "../../../shared/game.ts";
import type { Code } from "../../../shared/lesson.ts";
import type { ChoiceBody, QuestionView } from "../../../shared/questions.ts";
import { awaitsEntry, isOver } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import { GAMES, kindsWith, titlesOf } from "../../games/index.ts";
import { loadMap, readMap } from "../../games/maps.ts";
import { checksOf } from "../../map-file/checks.ts";
import type { GameMap, ReadOptions } from "../../map-file/read.ts";
import { type Place, type PosedQuestion, playsEntry, type Question } from "../core/state/question.ts";

// The kinds of question: what each needs, what it offers, and how it is marked.

/** A game as it stood at some step. */
export interface Position {
  view: View;
  map: GameMap | null;
}

const NO_ERROR = "no_error";
const GOES_ON = "goes_on";
/** The whole file goes to every phone, and has to be read from the back row. */
const LARGEST_FILE = { bytes: 4096, lines: 30 };
/** Errors of the reader's own, which no assignment mentions. One is offered only where it is the answer. */
const READERS_OWN: readonly string[] = [
  "not_found",
  "too_large",
  "not_text",
  "empty",
  "not_strict",
  "too_crowded",
];

/** "Which error does this file give?" The game's own machine gives the answer. */
export function fileQuestion(
  kind: Kind,
  bytes: Buffer,
  { shots, strict = false }: ReadOptions = {},
): Question {
  const tooLong = new Refusal(
    "limit",
    `A question shows its file on every screen, so that is limited to ${LARGEST_FILE.lines} lines and ${LARGEST_FILE.bytes / 1024} KiB.`,
    413,
  );
  if (bytes.length > LARGEST_FILE.bytes) throw tooLong;
  const decoded = readMap(kind, bytes, { shots, strict }).text ?? bytes.toString();
  const text = decoded.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
  if (text.replace(/\n$/, "").split("\n").length > LARGEST_FILE.lines) throw tooLong;
  const { error = null } = loadMap(kind, bytes, { shots, strict });
  return { ask: "error", file: { text, shots, strict }, error };
}

function isOnBoard(board: readonly string[], [row, col]: Place): boolean {
  return board[row]?.[col] !== undefined;
}

function enemyAt({ kind, board }: View, [row, col]: Place): string {
  const { enemies } = GAMES[kind];
  if (!enemies) throw new Refusal("bad_message", `ask: only ${titlesOf(kindsWith("enemies"))} has enemies.`);
  const name = enemies.nameAt(board, { row, col });
  if (!name) throw new Refusal("bad_message", `square: there is no enemy at row ${row}, column ${col}.`);
  return name;
}

/** Refuses a question that cannot be asked of the game as it stands. */
export function checkQuestion(game: View, question: Question): void {
  if (playsEntry(question) && !awaitsEntry(game)) throw new Refusal("not_playing", "This game is over.");
  if (!("square" in question)) return;
  const { rows, cols } = sizeOf(game.board);
  if (rows === 0) throw new Refusal("not_playing", "This game has no board.");
  if (!isOnBoard(game.board, question.square))
    throw new Refusal(
      "bad_message",
      `square: the board has rows 0 to ${rows - 1} and columns 0 to ${cols - 1}.`,
    );
  if (question.ask === "enemy") enemyAt(game, question.square);
}

/** An entry's words, since the games read it with any spacing. */
export function wordsOf(entry: string): string[] {
  return entry.trim().split(/\s+/);
}

function hashOf(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 16);
}

/** The key includes the code on show, because the same words about other code are another question. */
export function choiceKey({ choose, options }: ChoiceBody, code: Code | undefined): string {
  return hashOf(["choice", choose, options, code?.text]);
}

function keyOf({ view, map }: Position, question: Question): string {
  return hashOf([
    question.ask,
    "square" in question && question.square,
    "file" in question && question.file,
    "input" in question && [wordsOf(question.input), view.board, view.status, map?.rows],
    "input" in question && view.rules,
  ]);
}

function errorLabels(kind: Kind, { file, error }: Question & { ask: "error" }): Record<string, string> {
  const unlikely = file.shots === undefined ? [...READERS_OWN, "too_few_shots"] : READERS_OWN;
  const possible = checksOf(GAMES[kind].format).filter(
    ({ code }) => code === error?.code || !unlikely.includes(code),
  );
  return Object.fromEntries(possible.map(({ code, label }) => [code, label]));
}

/** `code` is the lesson's code that is on show. */
export function pose(game: Position | undefined, question: Question, code?: Code): PosedQuestion {
  if (question.ask === "choice") {
    const { ask, choose, options, answer } = question;
    const labels = Object.fromEntries(options.map((text, index) => [CHOICE_LETTERS[index], text]));
    return { ask, key: choiceKey(question, code), choose, labels, ...(answer ? { answer } : { poll: true }) };
  }
  if (!game) throw new Refusal("not_playing", "This game is over.");
  const { view } = game;
  checkQuestion(view, question);
  const common = { ask: question.ask, key: keyOf(game, question) };
  switch (question.ask) {
    case "error": {
      const { file, error } = question;
      return { ...common, file, labels: errorLabels(view.kind, question), ...(error && { error }) };
    }
    case "square":
      return { ...common, square: question.square };
    case "enemy":
      return { ...common, square: question.square, enemy: enemyAt(view, question.square) };
    default: {
      const aim = GAMES[view.kind].aimOf?.(view.board, question.input);
      return aim ? { ...common, square: [aim.row, aim.col] } : common;
    }
  }
}

/** The allow-list for a question. */
export function questionView({
  ask,
  choose,
  poll,
  square,
  enemy,
  file,
  labels,
  repeat,
}: PosedQuestion): QuestionView {
  return { ask, choose, poll, square, enemy, file, labels, repeat };
}

/** Undefined where the answer is a square. */
export function optionsOf(kind: Kind | undefined, { ask, labels = {} }: PosedQuestion): string[] | undefined {
  if (ask === "outcome") return GAMES[present(kind)].predictions;
  if (ask === "choice") return Object.keys(labels);
  if (ask === "ending") return [GOES_ON, "won", "lost"];
  return ask === "error" ? [...Object.keys(labels), NO_ERROR] : undefined;
}

/** Null if it is no answer to the question. */
export function canonicalAnswer(
  game: View | undefined,
  question: PosedQuestion,
  choice: string,
): string | null {
  const options = optionsOf(game?.kind, question);
  if (options) return options.includes(choice) ? choice : null;
  if (choice === GONE && question.ask === "enemy") return GONE;
  const [, row, col] = /^(\d+) (\d+)$/.exec(choice) ?? [];
  const square: Place = [Number(row), Number(col)];
  return isOnBoard(present(game).board, square) ? square.join(" ") : null;
}

/** `last` is the last transition that the question's entry made, if it has one. */
export function answerTo(
  kind: Kind | undefined,
  { ask, square: [row, col] = [0, 0], error, answer, labels }: PosedQuestion,
  last?: Transition,
): { answer?: string; message: string } {
  if (ask === "choice") return { answer, message: answer ? `${answer}: ${labels?.[answer]}` : "" };
  if (ask === "error")
    return { answer: error?.code ?? NO_ERROR, message: error?.message ?? "The map is ready." };
  if (ask === "square")
    return { answer: `${row} ${col}`, message: `map[${row}][${col}] is in row ${row}, column ${col}.` };
  const { outcome, to, message } = present(last);
  const { predictionFor, enemies } = GAMES[present(kind)];
  if (ask === "outcome") return { answer: predictionFor(outcome ?? ""), message };
  if (ask === "ending") return { answer: isOver(to) ? to : GOES_ON, message };
  const end = present(enemies).squareAfter(present(last), { row, col });
  return { answer: end ? `${end.row} ${end.col}` : GONE, message };
}
