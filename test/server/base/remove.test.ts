import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { removePath } from "../../../server/base/remove.ts";
import { Reserve } from "../../../server/log/sqlite/reserve.ts";
import { tempFolder } from "../../support/server.ts";

// As on Windows in Node 23 and early 24, rmSync leaves a path that is not ASCII where it is.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, rmSync: (path, options) => /[^ -~]/.test(path) || fs.rmSync(path, options) };
});

test("the reserve is freed in a folder whose name is not ASCII", () => {
  const folder = join(tempFolder(), "Zoë");
  mkdirSync(folder);
  const reserve = new Reserve(folder);
  reserve.keep();
  expect(readdirSync(folder)).toEqual(["crowsnest.reserve"]);
  reserve.release();
  expect(readdirSync(folder)).toEqual([]);
});

test("a folder goes with all that is in it, but not with what it links to", () => {
  const [folder, linked] = [join(tempFolder(), "Zoë"), tempFolder()];
  mkdirSync(join(folder, "inner"), { recursive: true });
  for (const place of [join(folder, "inner"), linked]) writeFileSync(join(place, "file"), "");
  symlinkSync(linked, join(folder, "link"), "junction");
  removePath(folder);
  removePath(folder);
  expect([existsSync(folder), readdirSync(linked)]).toEqual([false, ["file"]]);
});
