import { findAll, type Square, STEPS } from "../../../shared/grid.ts";
import { applyChanges } from "../../../shared/view.ts";
import type { Step } from "../../engine/definition.ts";

export interface Sea {
  /** Icebergs and the exit, with nothing that moves. */
  terrain: string[];
  ship: Square;
  battleship: Square;
  sharks: Square[];
  turn: number;
}

export const MESSAGES = {
  moved: "The ship sails on.",
  stayed: "The ship stays where it is.",
  escaped: "The ship slips through the gap!",
  wrecked: "The ship runs into an iceberg!",
  eaten: "A shark reaches the ship!",
  blasted: "The battleship opens fire!",
  enemies_moved: "The enemies close in.",
} as const;

export type PiratesOutcome = keyof typeof MESSAGES;

export const HEADINGS: ReadonlyMap<string, Square> = new Map(Object.entries(STEPS));

/** While a game goes on, no piece hides another, so its board says everything. */
export function readSea(board: readonly string[], turn = 0): Sea {
  const [ship] = findAll(board, "P");
  const [battleship] = findAll(board, "B");
  if (!ship || !battleship) throw new Error("The board lacks the pirate ship or the battleship");
  const terrain = board.map((text) => text.replace(/[PB$]/g, " "));
  return { terrain, ship, battleship, sharks: findAll(board, "$"), turn };
}

function paint(board: string[], { row, col }: Square, character: string): string[] {
  return applyChanges(board, [[row, col, character]]);
}

export function drawSea(sea: Sea): string[] {
  const afloat = isIce(sea, sea.ship) ? sea.terrain : paint(sea.terrain, sea.ship, "P");
  return sea.sharks.reduce((board, shark) => paint(board, shark, "$"), paint(afloat, sea.battleship, "B"));
}

function same(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

function isIce(sea: Sea, { row, col }: Square): boolean {
  return sea.terrain[row]?.[col] === "*";
}

export function inRange(ship: Square, battleship: Square): boolean {
  return Math.abs(ship.row - battleship.row) <= 1 && Math.abs(ship.col - battleship.col) <= 1;
}

function meetsShark(sea: Sea): boolean {
  return sea.sharks.some((shark) => same(shark, sea.ship));
}

function stepToward(from: Square, to: Square): Square {
  return { row: from.row + Math.sign(to.row - from.row), col: from.col + Math.sign(to.col - from.col) };
}

function judgeCaptain(sea: Sea, moved: boolean): PiratesOutcome {
  if (sea.terrain[sea.ship.row]?.[sea.ship.col] === "X") return "escaped";
  if (isIce(sea, sea.ship)) return "wrecked";
  if (meetsShark(sea)) return "eaten";
  if (inRange(sea.ship, sea.battleship)) return "blasted";
  return moved ? "moved" : "stayed";
}

export function captainsMove(sea: Sea, input: string): Step<Sea, PiratesOutcome> {
  const heading = HEADINGS.get(input.trim());
  const ship = heading ? { row: sea.ship.row + heading.row, col: sea.ship.col + heading.col } : sea.ship;
  const world = { ...sea, ship, turn: sea.turn + 1 };
  return { world, outcome: judgeCaptain(world, heading !== undefined) };
}

function moveBattleship(sea: Sea): Sea {
  const battleship = stepToward(sea.battleship, sea.ship);
  return {
    ...sea,
    battleship,
    terrain: isIce(sea, battleship) ? paint(sea.terrain, battleship, " ") : sea.terrain,
    sharks: sea.sharks.filter((shark) => !same(shark, battleship)),
  };
}

function moveSharks(sea: Sea): Sea {
  const sharks = sea.sharks.map((shark) => {
    const ahead = stepToward(shark, sea.ship);
    return isIce(sea, ahead) ? shark : ahead;
  });
  return { ...sea, sharks: sharks.filter((shark) => !same(shark, sea.battleship)) };
}

function mergeSharks(sea: Sea): Sea {
  const bySquare = new Map(sea.sharks.map((shark) => [`${shark.row} ${shark.col}`, shark]));
  return { ...sea, sharks: [...bySquare.values()] };
}

export function enemiesMove(sea: Sea): Step<Sea, PiratesOutcome> {
  const world = mergeSharks(moveSharks(moveBattleship(sea)));
  if (inRange(world.ship, world.battleship)) return { world, outcome: "blasted" };
  return { world, outcome: meetsShark(world) ? "eaten" : "enemies_moved" };
}
