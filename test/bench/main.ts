// `npm run bench`: see docs/performance.md. It fails if a scenario does, and not if a target is missed.
import { writeFileSync } from "node:fs";
import { Argument, program } from "commander";
import { cleanUp } from "./harness/clean-up.ts";
import { machine, processorTicks, table, targetTable } from "./harness/report.ts";
import { spectatorPage } from "./scenarios/browser.ts";
import { crowd, race } from "./scenarios/classes.ts";
import {
  largeAudience,
  manyGames,
  reconnecting,
  smallBesideLarge,
  stalledReader,
} from "./scenarios/crowds.ts";
import { lab } from "./scenarios/lab.ts";
import { loadingLessons } from "./scenarios/lessons.ts";
import { idleMemory, oneAtATime, pipelined } from "./scenarios/peers.ts";
import { checkingPrograms, markingFolder } from "./scenarios/programs.ts";
import { largeRace, wall } from "./scenarios/races.ts";
import { redisWork, severalServers } from "./scenarios/redis.ts";
import { finishedGames, reopening, slowDisk } from "./scenarios/storage.ts";
import { term } from "./scenarios/term.ts";
import { workshopBenchmark } from "./scenarios/workshop.ts";

/** Each takes `{tiny}`, and resolves with `{rows, targets}`. */
const SCENARIOS = {
  "one-move": oneAtATime,
  pipelined,
  memory: idleMemory,
  "large-audience": largeAudience,
  reconnect: reconnecting,
  "many-games": manyGames,
  "small-beside-large": smallBesideLarge,
  "stalled-reader": stalledReader,
  "finished-games": finishedGames,
  reopen: reopening,
  "slow-disk": slowDisk,
  crowd,
  race,
  "large-race": largeRace,
  wall,
  term,
  "lesson-load": loadingLessons,
  "redis-work": redisWork,
  "several-servers": severalServers,
  workshop: workshopBenchmark,
  programs: checkingPrograms,
  mark: markingFolder,
  lab,
  browser: spectatorPage,
};

const MOST_SECONDS_FOR_A_SCENARIO = 1800;

async function run(name, tiny) {
  const started = performance.now();
  const before = processorTicks();
  const timer = setTimeout(() => {
    throw new Error(`${name} did not finish in ${MOST_SECONDS_FOR_A_SCENARIO} s`);
  }, MOST_SECONDS_FOR_A_SCENARIO * 1000);
  const { rows, targets } = await SCENARIOS[name]({ tiny });
  clearTimeout(timer);
  const after = processorTicks();
  cleanUp();
  return {
    stolen: after && (after.stolen - before.stolen) / (after.wanted - before.wanted),
    seconds: Math.round((performance.now() - started) / 1000),
    rows,
    targets: tiny ? targets.map((target) => ({ ...target, met: null })) : targets,
  };
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[scenarios...]", "which to run; all by default").choices(Object.keys(SCENARIOS)))
  .option("--tiny", "run at a size that shows only that the benchmark works", false)
  .option("--json <file>", "where to write the figures", "bench.json")
  .parse();
const { tiny, json } = program.opts();
const scenarios = {};

console.log(`${machine.cores} cores of ${machine.cpu}, ${machine.system}, Node ${machine.node}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(SCENARIOS)) {
  console.log(`\n## ${name}\n`);
  scenarios[name] = await run(name, tiny);
  console.log(table(scenarios[name].rows));
  const { stolen } = scenarios[name];
  if (stolen)
    console.log(`\nThe host withheld ${Math.round(100 * stolen)}% of the processor time asked for.`);
  writeFileSync(json, `${JSON.stringify({ machine, tiny, scenarios }, null, 2)}\n`);
}
const targets = Object.values(scenarios).flatMap((scenario) => scenario.targets);
if (targets.length > 0) console.log(`\n## Targets\n\n${targetTable(targets)}`);
console.log(`\nThe same figures are in ${json}.`);
