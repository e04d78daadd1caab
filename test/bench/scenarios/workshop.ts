import { seededRandom } from "../../../server/base/random.ts";
import { STATE_BUDGET } from "../../../server/engine/capabilities.ts";
import { search } from "../../../server/games/pirates/workshop/solve.ts";
import { generateMap } from "../../../server/games/workshop.ts";
import { botPlays } from "../../server/games/play.ts";
import { randomSea, searchByPositions } from "../../server/workshop/plain-search.ts";
import { atMost, quantile, sum, under } from "../harness/measure.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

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
    "total ms": sum(runs.map(({ ms }) => ms)),
    "slowest ms": Math.max(...runs.map(({ ms }) => ms)),
  });
  return [{ ...row("solver", guided), disagreements }, row("plain search", plain)];
}

function generatorRow(maps) {
  const times = seeds(maps).map(
    (seed) => timed(() => generateMap("pirates", { difficulty: "hard" }, seededRandom(seed))).ms,
  );
  return { name: "hard map", maps, "median ms": quantile(times, 0.5), "slowest ms": quantile(times, 1) };
}

function botRow(games) {
  const shots = seeds(games).map(
    (seed) => botPlays("battleship", generateMap("battleship", {}, seededRandom(seed)).rows).outcomes.length,
  );
  return {
    name: "Battleship bot",
    games,
    "median shots": quantile(shots, 0.5),
    "most shots": quantile(shots, 1),
  };
}

export async function workshopBenchmark({ tiny }) {
  const [solver, plain] = solverRows(tiny ? 3 : 1000);
  const generator = generatorRow(tiny ? 2 : 200);
  const bot = botRow(tiny ? 3 : 100);
  return {
    rows: [solver, plain, generator, bot],
    targets: [
      atMost(
        "% of random maps that the solver leaves undecided",
        100 - (100 * solver.decided) / solver.maps,
        1,
      ),
      atMost("maps on which the solver and plain search disagree", solver.disagreements, 0),
      atMost("solver's time as a share of plain search's", solver["total ms"] / plain["total ms"], 0.1),
      under("median ms to generate a hard map", generator["median ms"], 2000),
      atMost("Battleship bot's median shots", bot["median shots"], 55),
    ],
  };
}
