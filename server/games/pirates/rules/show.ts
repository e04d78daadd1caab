// What a Pirates game tells its watchers beside the board.

import type { Pair, Square } from "../../../../shared/base/grid.ts";
import type { Transition } from "../../../../shared/game.ts";
import type { Ending, EnemyReason, PiratesReason, PiratesStatus } from "../../../../shared/games/pirates.ts";
import { isIce, type Sea, stepToward } from "./rules.ts";

const pairOf = ({ row, col }: Square): Pair => [row, col];

export function statusOf(sea: Sea): PiratesStatus {
  const sharksOnIce = sea.sharks.filter((shark) => isIce(sea, shark)).map(pairOf);
  return { turn: sea.turn, sharks: sea.sharks.length, ...(sharksOnIce.length > 0 && { sharksOnIce }) };
}

export function reasonOf(
  { ship, sailedFrom, battleship, sharks, enemyMove }: Sea,
  ending?: Ending,
): PiratesReason {
  const aim = (piece: EnemyReason["piece"], from: Square): EnemyReason => {
    const ahead = stepToward(from, ship);
    return { piece, from: pairOf(from), step: [ahead.row - from.row, ahead.col - from.col] };
  };
  const enemies: EnemyReason[] = enemyMove
    ? [
        { ...aim("B", enemyMove.battleshipFrom), to: pairOf(battleship), fate: "moved" },
        ...enemyMove.sharks.map(({ from, to, fate }) => ({ ...aim("$", from), to: pairOf(to), fate })),
      ]
    : [aim("B", battleship), ...sharks.map((shark) => aim("$", shark))];
  return {
    ship: pairOf(ship),
    ...(sailedFrom && { shipFrom: pairOf(sailedFrom) }),
    enemies,
    ...(enemyMove?.crushedIce && { crushedIce: pairOf(battleship) }),
    ...(ending && { ending }),
  };
}

const ENEMY_NAMES: Record<string, string> = { B: "battleship", $: "shark" };

export function nameAt(board: readonly string[], { row, col }: Square): string | null {
  return ENEMY_NAMES[board[row]?.[col] ?? ""] ?? null;
}

export function squareAfter({ reason }: Transition, from: Square): Square | null {
  const enemy = (reason as PiratesReason | undefined)?.enemies.find(
    ({ from: [row, col] }) => row === from.row && col === from.col,
  );
  // Sharks that meet become one, so each of them is still on that square.
  if (enemy?.fate === "crushed" || enemy?.fate === "rammed" || enemy?.fate === "stranded") return null;
  // If the captain's move ended the game, no enemy stirred.
  return enemy?.to ? { row: enemy.to[0], col: enemy.to[1] } : from;
}
