import { findAll, type Square, STEPS, sameSquare } from "../../../../shared/base/grid.ts";
import type { HouseRules } from "../../../../shared/game.ts";
import {
  CANNON_RANGE,
  type Fate,
  type PiratesRules,
  type PiratesStatus,
  SETTINGS,
} from "../../../../shared/games/pirates.ts";
import { applyChanges } from "../../../../shared/view.ts";

/** One enemy's part in a turn. `to` is where it is, or where it met its end. */
export interface Course {
  from: Square;
  to: Square;
  fate: Fate;
}

export interface Sea {
  rules: PiratesRules;
  /** Icebergs and the exit, with nothing that moves. */
  terrain: string[];
  ship: Square;
  battleship: Square;
  sharks: Square[];
  turn: number;
  /** What has happened in this turn so far. No rule reads it. */
  sailedFrom?: Square;
  enemyMove?: { battleshipFrom: Square; crushedIce: boolean; sharks: Course[] };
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

export function readRules(rules: HouseRules = {}): PiratesRules {
  const { sharkAtIce = SETTINGS.sharkAtIce.usual, firstMover = SETTINGS.firstMover.usual } = rules;
  return { sharkAtIce, firstMover } as PiratesRules;
}

/** What a board leaves unsaid. */
export interface Conditions {
  rules?: HouseRules;
  status?: Partial<PiratesStatus>;
}

/** From a valid map, or from the board of a game that awaits the captain's move. */
export function readSea(board: readonly string[], { rules, status = {} }: Conditions = {}): Sea {
  const [ship] = findAll(board, "P");
  const [battleship] = findAll(board, "B");
  if (!ship || !battleship) throw new Error("The board lacks the pirate ship or the battleship");
  const { turn = 0, sharksOnIce = [] } = status;
  const terrain = applyChanges(
    board.map((text) => text.replace(/[PB$]/g, " ")),
    sharksOnIce.map(([row, col]) => [row, col, "*"]),
  );
  return { rules: readRules(rules), terrain, ship, battleship, sharks: findAll(board, "$"), turn };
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
  return Math.max(Math.abs(ship.row - battleship.row), Math.abs(ship.col - battleship.col)) <= CANNON_RANGE;
}

export function isExit(sea: Sea, { row, col }: Square): boolean {
  return sea.terrain[row]?.[col] === "X";
}

export function hasShark(sea: Sea, square: Square): boolean {
  return sea.sharks.some((shark) => sameSquare(shark, square));
}

export function stepToward(from: Square, to: Square): Square {
  return { row: from.row + Math.sign(to.row - from.row), col: from.col + Math.sign(to.col - from.col) };
}

export function readHeading(input: string): Heading {
  return HEADINGS.get(input.trim()) ?? null;
}

export function squareAhead({ ship }: Sea, heading: Heading): Square {
  return heading ? { row: ship.row + heading.row, col: ship.col + heading.col } : ship;
}

export function sail(sea: Sea, heading: Heading): Sea {
  return {
    ...sea,
    ship: squareAhead(sea, heading),
    turn: sea.turn + 1,
    sailedFrom: sea.ship,
    enemyMove: undefined,
  };
}

/** The enemies' move while it is being made. */
interface Move {
  battleship: Square;
  terrain: string[];
  sharks: Course[];
}

const survives = ({ fate }: Course): boolean => fate === "moved" || fate === "held";

function moveBattleship(sea: Sea, { sharks }: Move): Move {
  const battleship = stepToward(sea.battleship, sea.ship);
  return {
    battleship,
    terrain: isIce(sea, battleship) ? paint(sea.terrain, battleship, " ") : sea.terrain,
    sharks: sharks.map((shark) =>
      survives(shark) && sameSquare(shark.to, battleship) ? { ...shark, fate: "crushed" } : shark,
    ),
  };
}

function moveSharks(sea: Sea, move: Move): Move {
  const swim = ({ from }: Course): Course => {
    const to = stepToward(from, sea.ship);
    if (sameSquare(to, move.battleship)) return { from, to, fate: "rammed" };
    if (!isIce(sea, to) || sea.rules.sharkAtIce === "passes") return { from, to, fate: "moved" };
    return sea.rules.sharkAtIce === "dies"
      ? { from, to, fate: "stranded" }
      : { from, to: from, fate: "held" };
  };
  return { ...move, sharks: move.sharks.map((shark) => (survives(shark) ? swim(shark) : shark)) };
}

/** Of sharks on one square, the one that is left is the one that was held there, or else the first. */
function mergeSharks(_sea: Sea, move: Move): Move {
  const key = ({ to }: Course): string => `${to.row} ${to.col}`;
  const taken = new Set(move.sharks.filter(({ fate }) => fate === "held").map(key));
  const sharks = move.sharks.map((shark): Course => {
    if (shark.fate !== "moved") return shark;
    if (taken.has(key(shark))) return { ...shark, fate: "merged" };
    taken.add(key(shark));
    return shark;
  });
  return { ...move, sharks };
}

const STAGES: Record<PiratesRules["firstMover"], ((sea: Sea, move: Move) => Move)[]> = {
  battleship: [moveBattleship, moveSharks, mergeSharks],
  sharks: [moveSharks, moveBattleship, mergeSharks],
};

export function moveEnemies(sea: Sea): Sea {
  const { battleship, terrain, sharks } = STAGES[sea.rules.firstMover].reduce<Move>(
    (move, stage) => stage(sea, move),
    { ...sea, sharks: sea.sharks.map((from) => ({ from, to: from, fate: "moved" })) },
  );
  return {
    ...sea,
    battleship,
    terrain,
    // In reading order, as a resumed game has them.
    sharks: sharks
      .filter(survives)
      .map(({ to }) => to)
      .sort((a, b) => a.row - b.row || a.col - b.col),
    enemyMove: { battleshipFrom: sea.battleship, crushedIce: isIce(sea, battleship), sharks },
  };
}
