import { DIFFICULTIES, isInWall, SEA_SIZE, SEA_SYMBOLS } from "../../../shared/games/pirates.ts";
import type { Editing, MapGenerator } from "../../game-module/module.ts";
import { routeOf } from "./route.ts";

export const generator: MapGenerator = {
  difficulties: DIFFICULTIES,
  options: ({ difficulty }) => ({ difficulty: DIFFICULTIES.find((each) => each === difficulty) }),
};

export const editing: Editing = {
  size: SEA_SIZE,
  resizable: false,
  brushes: SEA_SYMBOLS,
  pieces: { B: { row: 7, col: 3 }, P: { row: 7, col: 15 }, X: { row: 7, col: 29 } },
  blank: ({ row, col }) => (isInWall(row, col) ? "*" : " "),
  locate: (line, column) => ({ row: line - 1, col: Math.floor(column / 2) }),
  route: routeOf,
};
