import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../../scripts/programs.ts";
import { readProc } from "../../../server/programs/process/system/processes.ts";
import { CLI } from "../../support/server.ts";
import { sourceOf } from "../../support/submissions.ts";
import { atMost, quantile, under } from "../harness/measure.ts";
import { tempFolder } from "../harness/servers.ts";

const PROGRAMS = [
  "battleship.c",
  "pirates.cpp",
  "battleship.py",
  "pirates.py",
  "BattleShip.java",
  "Pirates.java",
];
const COMPILERS = { c: ["c", "-o", "game"], cpp: ["cpp", "-o", "game"], java: ["java", "-d", "."] };
/** A third of a class has a fault. */
const SWITCHES = ["", "", "no-catch"];

function seconds(file, args, cwd) {
  const before = performance.now();
  const { status, stderr } = spawnSync(file, args, { cwd });
  if (status > 1) throw new Error(`${args.join(" ")} exited ${status}: ${stderr}`);
  return { status, seconds: (performance.now() - before) / 1000 };
}

function saved(folder, file, switches) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), sourceOf(file, switches));
  return folder;
}

export async function checkingPrograms({ tiny }) {
  const rows = PROGRAMS.slice(0, tiny ? 1 : undefined).map((name) => {
    const [kind, ending] = name.toLowerCase().split(".");
    const folder = saved(tempFolder(), name);
    const [compiler, ...flags] = COMPILERS[ending] ?? [];
    const median = (file, args) => {
      const runs = Array.from({ length: tiny ? 1 : 3 }, () => seconds(file, args, folder));
      if (runs.some(({ status }) => status !== 0)) throw new Error(`${name} failed`);
      return quantile(
        runs.map((run) => run.seconds),
        0.5,
      );
    };
    const tested = median(process.execPath, [CLI, "test", kind, name]);
    const compiled = compiler ? median(findProgram(compiler), [...flags, name]) : 0;
    return { name, "compiled s": compiled, "tested s": tested };
  });
  const limitOf = (name) => ({ c: 3, java: 10 })[name.split(".")[1]];
  const targets = rows
    .filter(({ name }) => limitOf(name))
    .map((row) =>
      under(
        `seconds to judge ${row.name}, beyond its compilation`,
        row["tested s"] - row["compiled s"],
        limitOf(row.name),
      ),
    );
  return { rows, targets };
}

/** The memory is the most that the command's own process has held, since each submission's goes when it is marked. */
async function marked(folder) {
  const before = performance.now();
  const child = spawn(process.execPath, [CLI, "mark", "battleship", folder, "--out", tempFolder()]);
  let kib = 0;
  child.stdout.on("data", () => {
    kib = Number(/VmHWM:\s+(\d+)/.exec(readProc(`${child.pid}/status`))?.[1] ?? kib);
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`crowsnest mark exited ${code}`);
  return { seconds: (performance.now() - before) / 1000, "peak MB": kib / 1024 };
}

export async function markingFolder({ tiny }) {
  const [few, all] = tiny ? [1, 2] : [10, 100];
  const file = tiny ? "battleship.c" : "BattleShip.java";
  const classOf = (count) => {
    const folder = tempFolder();
    const homes = Array.from({ length: count }, (_, index) =>
      saved(join(folder, `s${index}`), file, SWITCHES[index % 3]),
    );
    return { folder, homes };
  };
  const [small, large] = [classOf(few), classOf(all)];
  const test = (home) => seconds(process.execPath, [CLI, "test", "battleship", file], home).seconds;
  // Half before and half after, so that the machine's drift falls on both alike.
  const before = large.homes.slice(0, all / 2).map(test);
  const [ofFew, ofAll] = [await marked(small.folder), await marked(large.folder)];
  const oneByOne = [...before, ...large.homes.slice(all / 2).map(test)].reduce((sum, each) => sum + each);
  return {
    rows: [
      { work: `mark ${few}`, ...ofFew },
      { work: `mark ${all}`, ...ofAll },
      { work: `test ${all}, one by one`, seconds: oneByOne, "peak MB": "" },
    ],
    targets: [
      atMost(`marking ${all} submissions, over testing them one by one`, ofAll.seconds / oneByOne, 0.7),
      atMost(`memory for ${all} submissions, over that for ${few}`, ofAll["peak MB"] / ofFew["peak MB"], 1.1),
    ],
  };
}
