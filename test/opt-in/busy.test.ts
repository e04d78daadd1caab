// Right programs must pass however crowded the machine is.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { afterTest, fixturePath, runCli, tempFolder } from "../support/server.ts";

const RUNS = 20;

test.for([
  "battleship.c",
  "pirates.c",
  "pirates.cpp",
  "battleship.py",
  "pirates.py",
  "BattleShip.java",
  "Pirates.java",
])(
  "%s passes again and again with every core busy, and leaves no file",
  { timeout: 3_600_000 },
  async (file) => {
    for (let core = 0; core < availableParallelism(); core++) {
      const spinner = spawn(process.execPath, [
        "-e",
        "for (const end = Date.now() + 3.6e6; Date.now() < end; );",
      ]);
      afterTest(() => void spinner.kill());
    }
    const TMPDIR = tempFolder();
    const outputs = new Set();
    for (let run = 0; run < RUNS; run++) {
      const { code, stdout } = await runCli(
        ["test", file.toLowerCase().split(".")[0], fixturePath("programs", file)],
        { env: { TMPDIR } },
      );
      expect(code, stdout).toBe(0);
      outputs.add(stdout);
    }
    expect([outputs.size, readdirSync(TMPDIR)]).toEqual([1, []]);
  },
);
