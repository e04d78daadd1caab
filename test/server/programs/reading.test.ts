import { describe, expect, test } from "vitest";
import { outcomesSaid, shotsSaid } from "../../../server/games/battleship/program/words.ts";
import { isPause, yesOrNo } from "../../../server/programs/driver/side-questions.ts";
import { mistakesOf } from "../../../server/programs/judge/catalogue.ts";
import { checksOf, playReference } from "../../../server/programs/judge/reference.ts";
import { findAll, sizeOf } from "../../../shared/base/grid.ts";
import { KINDS } from "../../../shared/games/index.ts";
import { readingsOf } from "../../../shared/house-rules.ts";

const spaced = (row, gap = " ") => [...row].join(gap);
const each = (write) => (board) => board.map(write).join("\n");

const LAYOUTS = {
  plain: each((row) => row),
  indented: each((row) => `\t  ${row}  `),
  "wide columns": each((row) => `  ${spaced(row, "  ")}`),
  tabs: each((row) => spaced(row, "\t")),
  "blank lines between rows": (board) => board.join("\n\n"),
  "numbers of two widths": each((row, index) => `${index}: ${spaced(row)}`),
  "numbers that touch the row": each((row, index) => `${index}${row}${index}`),
  brackets: each((row) => `[${spaced(row, "][")}]`),
  "a grid": each((row) => `+${"---+".repeat(row.length)}\n| ${spaced(row, " | ")} |`),
  "a box": each((row) => `\u2551${row}\u2551`),
  "no line end before or after": (board) => `Please move: ${board.join("\n")}Move?`,
  "a title above": (board) => `~~~ THE SEA ~~~\n${"*".repeat(30)}\n${board.join("\n")}`,
  "a title below": (board) => `${board.join("\n")}\n~~~ Your turn ~~~\n${"*".repeat(30)}`,
  "a legend beside": each((row, index) => `${row}   ${["H = hit, * = ice", "B Battleship"][index] ?? ""}`),
};

/** Each fixed game of a kind's checks, with its check's facts. */
const trialsOf = (kind) =>
  checksOf(kind).plans.flatMap((plan) =>
    Array.isArray(plan.games) ? plan.games.map((game) => ({ ...plan, ...game })) : [],
  );

describe.each(KINDS)("%s", (kind) => {
  const checks = checksOf(kind);
  const games = (trial) => readingsOf(kind).map((rules) => playReference(kind, trial, rules));

  test.each(Object.entries(LAYOUTS))("every trial's boards are read with %s", (_, write) => {
    for (const trial of trialsOf(kind)) {
      const turns = playReference(kind, trial, {});
      const boards = [turns[0], turns.at(-1)].map(({ after }) => after.board);
      expect(checks.readBoards(boards.map(write).join("\nNext\n"), sizeOf(trial.rows)).boards).toEqual(
        boards,
      );
    }
  });

  test("each trial is played to its last entry, and differs by reading only where it says so", () => {
    const names = [];
    for (const trial of trialsOf(kind)) {
      const played = games(trial);
      const different = new Set(played.map((turns) => JSON.stringify(turns.map(({ after }) => after.board))));
      const values = new Set(readingsOf(kind).map((rules) => rules[trial.dependsOn]));
      expect([trial.name, different.size]).toEqual([trial.name, values.size]);
      for (const turns of played) expect(turns.length, trial.name).toBe(trial.inputs.length + 1);
      expect(names).toEqual(expect.arrayContaining(trial.needsOneOf ?? []));
      expect(trial.inputs).not.toContain("");
      names.push(trial.name);
    }
  });

  test("the checks are worth 100 points, and no two checks or mistakes share a name", () => {
    expect(checks.plans.reduce((sum, { points }) => sum + points, 0)).toBe(100);
    for (const named of [checks.plans, mistakesOf(kind)])
      expect(new Set(named.map(({ name }) => name)).size).toBe(named.length);
  });
});

test.each([
  ["Press Enter to start", true],
  ["<press any key>", true],
  ["Hit RETURN to see the enemies move...", true],
  ["Type a move and press Enter:", false],
  ["Your move (or press Enter to wait):", false],
  ["Enter the row and the column. Press Enter when done", false],
  ["HIT! Enter coordinates:", false],
  ["You hit a ship. Enter a square", false],
])("%j is a pause: %s", (prompt, pauses) => {
  expect(isPause(prompt)).toBe(pauses);
});

test.each([
  ["Instructions (y/n)?", "n"],
  ["Are you ready? [Yes or No]", "y"],
  ["Which way (n/e/s/w)?", null],
])("%j is answered %j", (prompt, answer) => {
  expect(yesOrNo(prompt)).toBe(answer);
});

const said = (...lines) => ({ lines, boards: [] });

test.each([
  ["Captain, please enter coordinates (# shots remaining):", [8]],
  ["You have # shot(s) left.", [8]],
  ["# of 9 torpedoes remain", [8]],
  ["Hits: 1 Shots left: #/9", [8]],
  ["Remaining shots-#", [8]],
  ["Ammo = #", [8]],
  ["Turn 2 Shots left.... #", []],
  ["Ships left: 4. Shots: 1", []],
])("the shots left in %j are read, or left alone", (line, counts) => {
  expect(shotsSaid(said(line.replace("#", "8")), said(line.replace("#", "9")), 9)).toEqual(counts);
});

test.each([
  ["You missed!", ["miss"]],
  ["It's a hit, Captain!", ["hit"]],
  ["error - out of bounds.", ["out_of_bounds"]],
  ["Illegal row", ["illegal_row"]],
  ["Illegal row number: use 0 to 4", []],
  ["You didn't hit anything", []],
  ["Hit: 2", []],
  ["H = HIT!", []],
])("%j is the message of %j", (line, outcomes) => {
  expect([...outcomesSaid(said(line), said()).keys()]).toEqual(outcomes);
});

test("no shark in a trial steps to where another has just been", () => {
  for (const trial of trialsOf("pirates")) {
    for (const { before, after } of playReference("pirates", trial, {}).slice(1)) {
      if (findAll(before.board, "$").length < 2) continue;
      expect(findAll(after.board, "$").filter(({ row, col }) => before.board[row][col] === "$")).toEqual([]);
    }
  }
});
