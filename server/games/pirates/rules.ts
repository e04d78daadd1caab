import { findAll, type Square, STEPS, sameSquare } from "../../../shared/base/grid.ts";
import { applyChanges } from "../../../shared/view.ts";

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

/** One step, or null for an entry that leaves the ship where it is. */
export type Heading = Square | null;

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

export function isIce(sea: Sea, { row, col }: Square): boolean {
  return sea.terrain[row]?.[col] === "*";
}

export function inRange(ship: Square, battleship: Square): boolean {
  return Math.abs(ship.row - battleship.row) <= 1 && Math.abs(ship.col - battleship.col) <= 1;
}

export function isExit(sea: Sea, { row, col }: Square): boolean {
  return sea.terrain[row]?.[col] === "X";
}

export function hasShark(sea: Sea, square: Square): boolean {
  return sea.sharks.some((shark) => sameSquare(shark, square));
}

function stepToward(from: Square, to: Square): Square {
  return { row: from.row + Math.sign(to.row - from.row), col: from.col + Math.sign(to.col - from.col) };
}

export function readHeading(input: string): Heading {
  return HEADINGS.get(input.trim()) ?? null;
}

export function squareAhead({ ship }: Sea, heading: Heading): Square {
  return heading ? { row: ship.row + heading.row, col: ship.col + heading.col } : ship;
}

export function sail(sea: Sea, heading: Heading): Sea {
  return { ...sea, ship: squareAhead(sea, heading), turn: sea.turn + 1 };
}

function moveBattleship(sea: Sea): Sea {
  const battleship = stepToward(sea.battleship, sea.ship);
  return {
    ...sea,
    battleship,
    terrain: isIce(sea, battleship) ? paint(sea.terrain, battleship, " ") : sea.terrain,
    sharks: sea.sharks.filter((shark) => !sameSquare(shark, battleship)),
  };
}

function moveSharks(sea: Sea): Sea {
  const sharks = sea.sharks.map((shark) => {
    const ahead = stepToward(shark, sea.ship);
    return isIce(sea, ahead) ? shark : ahead;
  });
  return { ...sea, sharks: sharks.filter((shark) => !sameSquare(shark, sea.battleship)) };
}

function mergeSharks(sea: Sea): Sea {
  const bySquare = new Map(sea.sharks.map((shark) => [`${shark.row} ${shark.col}`, shark]));
  return { ...sea, sharks: [...bySquare.values()] };
}

export function moveEnemies(sea: Sea): Sea {
  return mergeSharks(moveSharks(moveBattleship(sea)));
}
