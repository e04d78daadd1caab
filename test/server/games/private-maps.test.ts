import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { serve, tempFolder } from "../../support/server.ts";
import { GOOD1, OPEN_WATER } from "./maps.ts";

const WORD = "PK\x03\x04 a document";

async function serverWith(files) {
  const maps = tempFolder();
  mkdirSync(join(maps, "pirates"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(maps, name), text);
  const server = await serve({ maps });
  return { server, maps, list: async () => (await server.asInstructor("GET", "/api/maps")).body };
}

test("every name in the list loads the map that the list describes", async () => {
  const { server, list } = await serverWith({
    "lab1.docx": WORD,
    "lab1.txt": "1 2\nB~\n",
    "lab1.csv": "1,3\nB,~,~\n",
    "lab2.docx": WORD,
    "lab2.map": "1 4\nB~~~\n",
    "good1.docx": WORD,
  });
  const { maps, faulty } = await list();
  expect(maps.filter((map) => map.private).map(({ name, cols }) => [name, cols])).toEqual([
    ["lab1", 2],
    ["lab1.csv", 3],
    ["lab2.map", 4],
  ]);
  expect(faulty).toBeUndefined();
  for (const { name, kind, rows, cols } of maps) {
    const { id } = (await server.asInstructor("POST", "/api/games", { body: { kind, map: { name } } })).body;
    const { board } = (await server.api("GET", `/api/games/${id}`)).body;
    expect([name, board.length, board[0].length]).toEqual([name, rows, cols]);
  }
});

test("a map with a typo is listed with its error, under its own game and for the instructor alone", async () => {
  const { server, maps, list } = await serverWith({
    "typo.txt": GOOD1.replace("B", "X"),
    "seven.txt": OPEN_WATER.replace("0", "7"),
    "pirates/saved-wrong.docx": WORD,
    "notes.md": "Remember the projector.",
  });
  expect((await list()).faulty).toMatchObject([
    { name: "typo", kind: "battleship", error: { code: "unknown_symbol", line: 4, column: 1 } },
    { name: "saved-wrong", kind: "pirates", error: { code: "not_text" } },
    { name: "seven", kind: "pirates", error: { code: "unknown_symbol" } },
  ]);
  expect((await server.api("GET", "/api/maps")).body.faulty).toBeUndefined();
  writeFileSync(join(maps, "typo.txt"), `${GOOD1}\n`);
  expect((await list()).maps).toContainEqual(expect.objectContaining({ name: "typo", private: true }));
});

test("each of the instructor's files is read in a worker, and once", async () => {
  const { server, list } = await serverWith({ "a.txt": GOOD1, "b.txt": OPEN_WATER });
  const run = vi.spyOn(server.app.workers, "run");
  expect(await list()).toEqual(await list());
  expect(run.mock.calls.map(([task]) => task)).toEqual(["survey", "survey"]);
});
