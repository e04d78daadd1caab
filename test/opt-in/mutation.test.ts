// Run with: npm run test:opt-in -- mutation
// Whether a mutant plays differently is found without the checker, from its bare output on many more games.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { seededRandom } from "../../server/base/random.ts";
import { examine } from "../../server/cli/test/examine.ts";
import { GAMES } from "../../server/games/index.ts";
import { upToOpenPoint } from "../../server/programs/judge/readings.ts";
import { fixture, tempFolder } from "../support/server.ts";
import { mutantsOf } from "./mutants.ts";

const SEEDS = Array.from({ length: 25 }, (_, index) => 1000 + index);

function gamesOf(kind) {
  const { plans } = GAMES[kind].program;
  const passed = new Set(plans.map(({ name }) => name));
  const { games } = plans.find(({ name }) => name === "Random games");
  return SEEDS.flatMap((seed) => games({ passed, rules: {}, random: seededRandom(seed) }))
    .map((game) => upToOpenPoint(kind, game, [{}]))
    .map((game) => ({ ...game, text: GAMES[kind].format.write(game.rows) }));
}

/** A small map with each of its squares wrong in turn, each row too short and too long, and each count of rows too few. */
function badFiles() {
  const rows = ["~B~~", "~~~B", "B~~~"];
  const spoilt = rows.flatMap((row, at) => [
    ...[...row].flatMap((_, col) =>
      ["#", "b", "\x7f"].map((odd) => rows.with(at, row.slice(0, col) + odd + row.slice(col + 1))),
    ),
    rows.with(at, row.slice(1)),
    rows.with(at, `${row}~`),
    rows.slice(0, at),
  ]);
  const texts = [...spoilt.map((each) => `3 4\n${each.join("\n")}\n`), `x y\n${rows.join("\n")}\n`];
  return texts.map((text) => ({ text, shots: 9, inputs: [] }));
}

/** The lines that an assignment fixes. Pirates fixes only the map's rows and the ending, so prompts and banners are free. */
const FIXED = { battleship: /./, pirates: /^[*XPB$].{20}|^THE END/ };

/** All that the assignment fixes of what a program does in a game. Margins and blank lines are free. */
function behaviour(kind, program, folder, { text, shots, inputs }) {
  writeFileSync(join(folder, "m.txt"), text);
  const { args, lines } = GAMES[kind].program.handover("m.txt", shots);
  const input = [...lines, ...inputs].map((line) => `${line}\n`).join("");
  const { stdout, status, signal } = spawnSync(program, args, {
    input,
    cwd: folder,
    timeout: 2000,
    encoding: "utf8",
  });
  // It is the input's end that stops an unfinished game, which the assignment says nothing of.
  const isFinished = /THE END|You win|You lose|cannot be played/.test(stdout);
  const shown = stdout.split("\n").map((line) => line.replaceAll("\0", "").trim());
  return [shown.filter((line) => FIXED[kind].test(line)), isFinished && status, signal].join();
}

test.for(["battleship", "pirates"])(
  "every mutant of %s that plays differently is caught",
  { timeout: 3_600_000 },
  async (kind) => {
    const folder = tempFolder();
    const program = join(folder, "game");
    const compiles = (source) =>
      spawnSync(findProgram("c"), ["-x", "c", "-w", "-o", program, "-"], { input: source }).status === 0;
    const findings = async () =>
      (
        await examine(kind, [program], {
          exact: true,
          timeoutMs: 1000,
          rules: kind === "pirates" ? { sharkAtIce: "stays", firstMover: "battleship" } : {},
        })
      ).checks
        .filter(({ result }) => result !== "passed")
        .map(({ name, result }) => `${name}: ${result}`);

    const original = fixture("programs", "plain", `${kind}.c`);
    expect(compiles(original)).toBe(true);
    const games = [...gamesOf(kind), ...(kind === "battleship" ? badFiles() : [])];
    const right = games.map((game) => behaviour(kind, program, folder, game));
    const usual = await findings();
    expect(usual.filter((finding) => !finding.endsWith("warning"))).toEqual([]);

    const counts = { mutants: 0, different: 0, failed: 0, warned: 0 };
    const missed = [];
    for (const { name, source } of mutantsOf(original)) {
      if (!compiles(source)) continue;
      counts.mutants++;
      if (games.every((game, index) => behaviour(kind, program, folder, game) === right[index])) continue;
      counts.different++;
      const found = (await findings()).filter((finding) => !usual.includes(finding));
      if (found.length === 0) missed.push(name);
      else counts[found.some((finding) => finding.endsWith("failed")) ? "failed" : "warned"]++;
    }
    console.log(kind, counts);
    expect(missed).toEqual([]);
    expect(counts.different).toBeGreaterThan(100);
  },
);
