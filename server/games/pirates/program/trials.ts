// No trial has an empty line, a shark that follows another, or two endings at once: the assignment leaves those open.
// Enemies come from the east unless the trial is about their steps, so that a fault in those spoils few others.

import { isInWall, SEA_SIZE } from "../../../../shared/games/pirates.ts";
import { applyChanges } from "../../../../shared/view.ts";
import type { Trial } from "../../../engine/program-checks.ts";

type At = [row: number, col: number];

interface Pieces {
  ship?: At;
  battleship?: At;
  exit?: At;
  sharks?: At[];
  ice?: At[];
}

function sea({
  ship = [7, 10],
  battleship = [13, 28],
  exit = [7, 29],
  sharks = [],
  ice = [],
}: Pieces): string[] {
  const walled = Array.from({ length: SEA_SIZE.rows }, (_, row) =>
    Array.from({ length: SEA_SIZE.cols }, (_, col) => (isInWall(row, col) ? "*" : " ")).join(""),
  );
  const place = (symbol: string, squares: At[]): [...At, string][] => squares.map((at) => [...at, symbol]);
  return applyChanges(walled, [
    ...place("*", ice),
    ...place("$", sharks),
    ...place("P", [ship]),
    ...place("B", [battleship]),
    ...place("X", [exit]),
  ]);
}

export const RULES = {
  sail: "n, e, s and w move the ship one square. North is the row above.",
  other: "An entry is one line. Anything but n, e, s or w leaves the ship where it is, and costs the turn.",
  step: "After the captain's move, each enemy takes one step toward the ship, diagonally if neither its row nor its column is the ship's.",
  crush: "An iceberg or a shark on the square that the battleship steps onto is destroyed for good.",
  range: "The game is lost when the ship is on one of the eight squares around the battleship.",
  eaten: "The game is lost when the ship and a shark are on the same square.",
  wreck: "The game is lost when the ship sails onto an iceberg.",
  escape: "The game is won, and ends, when the ship reaches the escape position.",
};

function trial(
  name: string,
  rule: string,
  pieces: Pieces,
  inputs: string | string[],
  more: Partial<Trial> = {},
): Trial {
  return { name, rule, rows: sea(pieces), inputs: [...inputs], ...more };
}

// biome-ignore format: one trial a paragraph
export function trials(): Trial[] {
  const sharks = { needs: ["Sharks' steps"] };
  const near = { needs: ["In range, side by side"] };
  return [
    trial("The opening map", "The program asks for the map file's name, prints the map, and asks for a move.",
      { sharks: [[2, 22], [11, 3]], ice: [[1, 1], [4, 17], [9, 6]] }, "", { basic: true }),
    trial("Sailing", RULES.sail, {}, "nesw", { basic: true }),
    trial("The battleship's steps", RULES.step, { ship: [7, 20], battleship: [7, 2] }, "nssew", { basic: true }),
    trial("Any other entry", RULES.other, {}, ["z", "N", "7", "e"]),
    trial("A whole word", RULES.other, {}, ["north", "ew", "e"], { needs: ["Any other entry"] }),
    trial("Spaces in an entry", "Crowsnest trims an entry, and takes the whole line as one.",
      {}, [" n ", "n e", "e"], { needs: ["A whole word"], open: true }),

    trial("Sharks' steps", RULES.step, { ship: [10, 4], sharks: [[2, 22], [10, 16]] }, "nse"),
    trial("Sharks from every side", RULES.step,
      { ship: [7, 14], sharks: [[1, 3], [1, 14], [2, 26], [7, 2], [7, 22], [13, 5], [13, 14]] }, "nse", sharks),
    trial("Sharks that meet", "Of sharks that end on one square, one is left.",
      { sharks: [[6, 20], [8, 20]] }, "www", sharks),
    trial("The battleship and ice", RULES.crush, { battleship: [7, 24], ice: [[7, 23], [7, 22], [6, 21]] }, "wwwww"),
    trial("The battleship and a shark", "A shark and the battleship that step onto one square leave only the battleship.",
      { battleship: [6, 20], sharks: [[8, 20]] }, "www", sharks),
    trial("A shark at an iceberg", "Only the battleship crushes ice. A shark that meets an iceberg stays, dies or passes over it.",
      { sharks: [[7, 20]], ice: [[7, 19]] }, "wwnnw", { ...sharks, dependsOn: "sharkAtIce" }),
    trial("The battleship behind a shark", `${RULES.crush} Either it or the sharks may move first.`,
      { battleship: [7, 21], sharks: [[7, 20]] }, "www", { ...sharks, dependsOn: "firstMover" }),
    trial("A shark behind the battleship", "Whoever moves first does so in every turn. A shark that steps onto the battleship is destroyed.",
      { battleship: [7, 20], sharks: [[7, 21]] }, "www",
      { needs: ["The battleship behind a shark"], dependsOn: "firstMover", open: true }),

    trial("Escaping", RULES.escape, { ship: [7, 27], battleship: [13, 12] }, "ee"),
    trial("Escaping to the north", RULES.escape, { ship: [2, 8], exit: [0, 8] }, "nn", { needs: ["Escaping"] }),
    trial("Sailing onto an iceberg", RULES.wreck, { ice: [[7, 8], [6, 9]] }, "ww"),
    trial("Sailing into the wall", RULES.wreck, { ship: [7, 2] }, "ww", { needs: ["Sailing onto an iceberg"] }),
    trial("Sailing into a shark", RULES.eaten, { sharks: [[7, 13]] }, "ee", sharks),
    trial("A shark reaches the ship", RULES.eaten, { sharks: [[7, 15]] }, "eewn", sharks),
    trial("In range, side by side", RULES.range, { battleship: [7, 13] }, "we"),
    trial("Sailing into range", RULES.range, { battleship: [7, 14] }, "wewe", near),
    trial("In range, from the south-east", RULES.range, { battleship: [9, 13] }, "e", near),
    trial("In range, from the north-west", RULES.range, { battleship: [5, 9] }, "e", near),
  ];
}
