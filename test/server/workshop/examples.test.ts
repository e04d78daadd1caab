import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findProgram, lacks } from "../../../scripts/programs.ts";
import { ROOT, serve } from "../../support/server.ts";

async function expectToWin(program, ...args) {
  const server = await serve();
  const { stdout } = await promisify(execFile)(program, [...args, server.url], { cwd: ROOT });
  const [, id] = /\/watch\/(\w+)/.exec(stdout);
  const { body: view } = await server.api("GET", `/api/games/${id}`);
  expect(view.state).toBe("won");
  expect(stdout.trimEnd().split("\n").at(-1)).toBe(view.verdict);
}

test("the TypeScript example wins over the socket", () =>
  expectToWin(process.execPath, "--import", "tsx", "docs/examples/pirates-client.ts"));

test.skipIf(lacks("java"))("the Java example wins over HTTP", () =>
  expectToWin(
    join(dirname(realpathSync(findProgram("java"))), "java"),
    "docs/examples/BattleshipClient.java",
  ),
);
