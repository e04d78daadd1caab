import { seededRandom } from "../../server/games/random.ts";
import { generateMap } from "../../server/workshop/generate.ts";
import { STATE_BUDGET, search } from "../../server/workshop/solve.ts";
import { botPlays } from "../games/play.ts";
import { randomSea, searchByPositions } from "../workshop/plain-search.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Processor time, which other work on the machine disturbs less than the clock's. */
function timed(work) {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { ...value, ms: (user + system) / 1000 };
}

function solverRows(maps) {
  const boards = seeds(maps).map((seed) => randomSea(seed));
  const guided = boards.map((board) =>
    timed(() => {
      const { solution, states } = search(board);
      return { result: solution.result, length: solution.moves?.length, states };
    }),
  );
  const plain = boards.map((board) => timed(() => searchByPositions(board, STATE_BUDGET)));
  const disagreements = plain.filter(({ result, length }, index) => {
    const other = guided[index];
    return (
      ![result, other.result].includes("unknown") && (result !== other.result || length !== other.length)
    );
  }).length;
  const row = (name, runs) => ({
    name,
    maps,
    decided: runs.filter(({ result }) => result !== "unknown").length,
    escapes: runs.filter(({ result }) => result === "escape").length,
    states: sum(runs.map(({ states }) => states)),
    totalMs: Math.round(sum(runs.map(({ ms }) => ms))),
    slowestMs: Math.round(Math.max(...runs.map(({ ms }) => ms))),
  });
  return [{ ...row("solver", guided), disagreements }, row("plain search", plain)];
}

function generatorRow(maps) {
  const times = seeds(maps).map(
    (seed) => timed(() => generateMap("pirates", { difficulty: "hard" }, seededRandom(seed))).ms,
  );
  const [medianMs, slowestMs] = [0.5, 1].map((share) => Math.round(quantile(times, share)));
  return { name: "hard map", maps, medianMs, slowestMs };
}

function botRow(games) {
  const shots = seeds(games).map(
    (seed) => botPlays("battleship", generateMap("battleship", {}, seededRandom(seed)).rows).outcomes.length,
  );
  return { name: "Battleship bot", games, medianShots: quantile(shots, 0.5), mostShots: quantile(shots, 1) };
}

export async function workshopBenchmark({ tiny }) {
  return [...solverRows(tiny ? 3 : 1000), generatorRow(tiny ? 2 : 200), botRow(tiny ? 3 : 1000)];
}
