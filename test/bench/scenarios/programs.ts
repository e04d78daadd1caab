import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GAMES } from "../../../server/games/index.ts";
import { programCommand } from "../../support/programs.ts";
import { atMost, quantile } from "../harness/measure.ts";

const CLI = fileURLToPath(new URL("../../../dist/server/cli/main.js", import.meta.url));

const PROGRAMS = [
  "battleship.c",
  "pirates.cpp",
  "battleship.py",
  "pirates.py",
  "BattleShip.java",
  "Pirates.java",
];

function timed(work) {
  const before = performance.now();
  work();
  return performance.now() - before;
}

function crowsnest(...args) {
  const { status, stdout } = spawnSync(process.execPath, [CLI, "test", ...args]);
  if (status !== 0) throw new Error(`crowsnest test ${args.join(" ")} exited ${status}:\n${stdout}`);
}

/** The games that `crowsnest test` plays, with each one's entries piped in at once and the output unread. */
function runAlone(kind, [name, ...rest], folder) {
  const { program, format } = GAMES[kind];
  const games = program.trials().map((trial) => ({ ...trial, text: format.write(trial.rows) }));
  for (const { text, shots, inputs = [] } of [...games, ...(program.badFiles?.() ?? [])]) {
    const path = join(folder, text === null ? "missing.txt" : "map.txt");
    if (text !== null) writeFileSync(path, text);
    const { args, lines } = program.launch(path, shots);
    spawnSync(name, [...rest, ...args], { input: [...lines, ...inputs].map((line) => `${line}\n`).join("") });
  }
}

export async function checkingPrograms({ tiny }) {
  const folder = mkdtempSync(join(tmpdir(), "crowsnest-"));
  const rows = PROGRAMS.slice(0, tiny ? 1 : undefined).map((name) => {
    const kind = name.toLowerCase().split(".")[0];
    const command = programCommand(name);
    const rounds = Array.from({ length: tiny ? 1 : 3 }, () => [
      timed(() => runAlone(kind, command, folder)),
      timed(() => crowsnest("--help")),
      timed(() => crowsnest(kind, "--", ...command)),
    ]);
    const [alone, start, tested] = [0, 1, 2].map((column) =>
      quantile(
        rounds.map((times) => times[column]),
        0.5,
      ),
    );
    return {
      name,
      "alone ms": alone,
      "command's start ms": start,
      "tested ms": tested,
      "share of allowance": tested / (2 * alone + start),
    };
  });
  rmSync(folder, { recursive: true });
  return {
    rows,
    targets: rows.map((row) =>
      atMost(
        `testing ${row.name}, over twice its own time plus the command's start`,
        row["share of allowance"],
        1,
      ),
    ),
  };
}
