import { type Command, InvalidArgumentError, Option } from "commander";
import type { Kind } from "../../shared/game.ts";
import { MAX_MAP_SIDE } from "../../shared/map-text.ts";
import { Difficulty, RandomMapOptions } from "../../shared/maps.ts";
import { MAX_SEED } from "../../shared/workshop.ts";
import { UserError } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import { CLASSIC, generateMap } from "../games/battleship/generator.ts";
import { GAMES } from "../games/index.ts";
import { kindArgument, wholeNumber } from "./arguments.ts";

const PROGRESS_EVERY_MS = 1000;

const side = wholeNumber(1, MAX_MAP_SIDE);

function fleet(text: string): number[] {
  const lengths = (text.match(/[^\s,]+/g) ?? []).map((length) => side(length));
  if (RandomMapOptions.safeParse({ fleet: lengths }).success) return lengths;
  throw new InvalidArgumentError("Expected the lengths of 1 to 1000 ships, such as 5,4,3,3,2.");
}

/** On standard error, since the map may be going into a file. */
function progressReporter(): (rejected: number) => void {
  let reported = performance.now();
  return (rejected) => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    console.error(`Still searching: ${rejected} maps tried.`);
  };
}

export function addGenerate(program: Command): void {
  program
    .command("generate")
    .description("print a random map file; a Pirates map can always be won")
    .addArgument(kindArgument())
    .requiredOption("--seed <n>", "the same seed and options give the same map", wholeNumber(0, MAX_SEED))
    .addOption(new Option("--difficulty <level>", "Pirates (default: normal)").choices(Difficulty.options))
    .option("--rows <n>", `Battleship (default: ${CLASSIC.rows})`, side)
    .option("--cols <n>", `Battleship (default: ${CLASSIC.cols})`, side)
    .option("--fleet <lengths>", `Battleship (default: ${CLASSIC.fleet})`, fleet)
    .action((kind: Kind, { seed, ...options }: RandomMapOptions & { seed: number }) => {
      const { rows, refusal } = generateMap(kind, options, seededRandom(seed), progressReporter());
      if (!rows) throw new UserError(refusal, 2);
      process.stdout.write(GAMES[kind].format.write(rows));
    });
}
