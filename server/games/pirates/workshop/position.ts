// Pirates' rules over compact positions, for searching. The tests hold them equal to the game's own rules.

import { CANNON_RANGE, type PiratesRules, SEA_SIZE } from "../../../../shared/games/pirates.ts";
import type { Move } from "../../../../shared/workshop.ts";
import { type Conditions, readRules } from "../rules/rules.ts";

export const COLS = SEA_SIZE.cols;
export const SQUARES = SEA_SIZE.rows * COLS;

/** A square is `row * COLS + col`, so a move is an addition. */
export const STEPS: readonly [move: Move, offset: number][] = [
  ["n", -COLS],
  ["e", 1],
  ["s", COLS],
  ["w", -1],
  ["wait", 0],
];

/**
 * One character a number: the ship, the battleship, how many sharks, the sharks, then the icebergs crushed so far.
 * Both lists are sorted, so equal positions are equal strings.
 */
export type Position = string;

/** What a whole search shares. */
export interface SearchMap extends PiratesRules {
  ice: Uint8Array;
  exit: number;
  start: Position;
}

const rowOf = (square: number): number => (square / COLS) | 0;

export function stepToward(from: number, to: number): number {
  return from + Math.sign(rowOf(to) - rowOf(from)) * COLS + Math.sign((to % COLS) - (from % COLS));
}

export function inRange(ship: number, battleship: number): boolean {
  return (
    Math.abs(rowOf(ship) - rowOf(battleship)) <= CANNON_RANGE &&
    Math.abs((ship % COLS) - (battleship % COLS)) <= CANNON_RANGE
  );
}

export function isInsideWall(square: number): boolean {
  return square > COLS && square < SQUARES - COLS && square % COLS > 0 && square % COLS < COLS - 1;
}

export const shipOf = (position: Position): number => position.charCodeAt(0);
export const battleshipOf = (position: Position): number => position.charCodeAt(1);

export function readSearchMap(board: readonly string[], { rules, status }: Conditions = {}): SearchMap {
  const squares = [...board.join("")];
  const sharks = squares.flatMap((symbol, square) => (symbol === "$" ? [square] : []));
  const ice = Uint8Array.from(squares, (symbol) => Number(symbol === "*"));
  for (const [row, col] of status?.sharksOnIce ?? []) ice[row * COLS + col] = 1;
  return {
    ...readRules(rules),
    ice,
    exit: squares.indexOf("X"),
    start: String.fromCharCode(squares.indexOf("P"), squares.indexOf("B"), sharks.length, ...sharks),
  };
}

/** Keeps `squares` sorted from index `from` on, without repeats. */
function insertSorted(squares: number[], from: number, square: number): void {
  let index = squares.length;
  while (index > from && (squares[index - 1] as number) > square) index--;
  if (index > from && squares[index - 1] === square) return;
  for (let later = squares.length; later > index; later--) squares[later] = squares[later - 1] as number;
  squares[index] = square;
}

function isIce(map: SearchMap, position: Position, square: number): boolean {
  if (!map.ice[square]) return false;
  for (let index = 3 + position.charCodeAt(2); index < position.length; index++) {
    if (position.charCodeAt(index) === square) return false;
  }
  return true;
}

/** A whole turn in which the ship sails to `ship`, which is not the exit. Null if the game is lost. */
export function playTurn(map: SearchMap, position: Position, ship: number): Position | null {
  const battleship = stepToward(battleshipOf(position), ship);
  // A ship in range before the battleship's step is in range after it too.
  if (inRange(ship, battleship) || isIce(map, position, ship)) return null;

  // Where the battleship is when the sharks step.
  const hull = map.firstMover === "sharks" ? battleshipOf(position) : battleship;
  const next = [ship, battleship, 0];
  const sharksEnd = 3 + position.charCodeAt(2);
  for (let index = 3; index < sharksEnd; index++) {
    const shark = position.charCodeAt(index);
    if (shark === hull) continue;
    const ahead = stepToward(shark, ship);
    if (ahead === ship) return null;
    const stopped = map.sharkAtIce !== "passes" && isIce(map, position, ahead);
    if (ahead === hull || (stopped && map.sharkAtIce === "dies")) continue;
    const to = stopped ? shark : ahead;
    if (to !== battleship) insertSorted(next, 3, to);
  }
  const crushedStart = next.length;
  next[2] = crushedStart - 3;
  for (let index = sharksEnd; index < position.length; index++) next.push(position.charCodeAt(index));
  if (map.ice[battleship]) insertSorted(next, crushedStart, battleship);
  return String.fromCharCode(...next);
}
