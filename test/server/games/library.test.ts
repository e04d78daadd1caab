import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkMap } from "../../../server/games/check.ts";
import { MapLibrary } from "../../../server/library/library.ts";
import { MapErrorCode } from "../../../shared/errors.ts";
import { rowsOf } from "./maps.ts";
import { playThrough } from "./play.ts";

const library = new MapLibrary();
const winningMoves = JSON.parse(readFileSync("test/fixtures/winning-moves.json", "utf8"));
const namesIn = (folder) => readdirSync(`maps/${folder}`).map((file) => file.replace(".txt", ""));

test.each(["battleship", "pirates"])("every %s map is listed, and passes a strict check", async (kind) => {
  const listed = (await library.list()).maps.filter((map) => map.kind === kind);
  expect(listed.map(({ name }) => name).sort()).toEqual(namesIn(kind).sort());
  for (const { name } of listed) {
    const { bytes } = await library.find(kind, name);
    expect(checkMap(kind, bytes, { strict: true }).check.problems).toEqual([]);
  }
});

test.each(namesIn("pirates"))("%s is won by its recorded moves", (name) => {
  expect(playThrough("pirates", rowsOf("pirates", name), winningMoves[name]).state).toBe("won");
});

test("there is a broken file, named after its error, for each error that a file alone can show", async () => {
  const { broken } = await library.list();
  expect(broken).toHaveLength(namesIn("broken").length);
  for (const { name, kind, code } of broken) expect(name).toBe(`broken/${kind}-${code.replaceAll("_", "-")}`);
  const unshown = MapErrorCode.options.filter((code) => !broken.some((file) => file.code === code));
  expect(unshown).toEqual(["not_found", "too_few_shots", "not_strict", "too_crowded"]);
});

test.each(["../../package.json", "battleship/good1", "maps/battleship/good1.txt", ""])(
  "the name %j is no path",
  async (name) => {
    expect(await library.find("battleship", name)).toBeNull();
  },
);

test("an instructor's own map is found only on request, and then before a bundled one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-maps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["exam.txt", "good1.txt"]) writeFileSync(join(folder, name), "1 2\nB~\n");
  const own = new MapLibrary(folder);
  expect(await own.find("battleship", "exam")).toBeNull();
  expect(await own.list()).toEqual(await library.list());
  expect(await own.find("battleship", "good1", true)).toMatchObject({ bundled: false });
  const exam = { name: "exam", kind: "battleship", rows: 1, cols: 2, private: true };
  expect((await own.list(true)).maps).toContainEqual(exam);
});
