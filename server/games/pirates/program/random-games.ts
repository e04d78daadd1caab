import { findAll, type Square, sameSquare } from "../../../../shared/base/grid.ts";
import { SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { isOver } from "../../../../shared/view.ts";
import { present } from "../../../base/present.ts";
import { pick, type Random } from "../../../base/random.ts";
import type { Game, Materials, Step } from "../../../engine/program-checks.ts";
import {
  hasShark,
  inRange,
  isIce,
  moveEnemies,
  readHeading,
  readSea,
  type Sea,
  sail,
  stepToward,
} from "../rules/rules.ts";
import { type At, distance, sea } from "./seas.ts";

const GAMES = 12;
const MOST_MOVES = 30;

const isSunk = (now: Sea): boolean =>
  isIce(now, now.ship) || hasShark(now, now.ship) || inRange(now.ship, now.battleship);

/** The captain mostly keeps out of harm's way, so that the game lasts. */
function voyage(rows: string[], { random, rules, passed }: Materials): Game {
  const takesOthers = passed.has("Any other entry") && passed.has("A wrong entry costs the turn");
  const moves = ["n", "e", "s", "w", ...(takesOthers ? ["z"] : [])];
  const inputs: string[] = [];
  for (let now = readSea(rows, { rules }); inputs.length < MOST_MOVES; ) {
    const after = (move: string): Sea => {
      const sailed = sail(now, readHeading(move));
      return isSunk(sailed) ? sailed : moveEnemies(sailed);
    };
    const safe = moves.filter((move) => !isSunk(after(move)));
    const move = pick(safe.length > 0 && random(12) > 0 ? safe : moves, random);
    inputs.push(move);
    now = after(move);
    if (!safe.includes(move)) break;
  }
  return { rows, inputs };
}

export function gamesOn(rows: string[], materials: Materials): Game[] {
  return [1, 2, 3].map(() => voyage(rows, materials));
}

function randomSea(random: Random): string[] {
  const { rows, cols } = SEA_SIZE;
  const anywhere = (): At => [1 + random(rows - 2), 1 + random(cols - 2)];
  const ship = anywhere();
  const away = (least: number): At => {
    const at = anywhere();
    return distance({ row: at[0], col: at[1] }, { row: ship[0], col: ship[1] }) >= least ? at : away(least);
  };
  const [row, col] = anywhere();
  const walls: At[] = [
    [0, col],
    [rows - 1, col],
    [row, 0],
    [row, cols - 1],
  ];
  return sea({
    ship,
    battleship: away(9),
    exit: pick(walls, random),
    sharks: Array.from({ length: 1 + random(5) }, () => away(6)),
    ice: Array.from({ length: random(50) }, anywhere),
  });
}

export function randomGames(materials: Materials): Game[] {
  return Array.from({ length: GAMES }, () => voyage(randomSea(materials.random), materials));
}

/** A shark may follow another, or wait for it. Where two endings are near, a program may meet either first. */
export function isOpen({ before, after, views }: Pick<Step, "before" | "after" | "views">): boolean {
  const sharks = findAll(before.board, "$");
  const [ship] = findAll(present(views[0]).board, "P");
  const follows = (shark: Square, to: Square): boolean =>
    sharks.some((other) => other !== shark && sameSquare(other, stepToward(shark, to)));
  if (ship && sharks.some((shark) => follows(shark, ship))) return true;
  if (!isOver(after.state)) return false;
  const from = present(findAll(before.board, "P")[0]);
  const isNear = (symbol: string): boolean =>
    findAll(before.board, symbol).some((enemy) => distance(enemy, from) <= 3);
  return (after.outcome !== "eaten" && isNear("$")) || (after.outcome !== "blasted" && isNear("B"));
}
