import { type Command, InvalidArgumentError, Option } from "commander";
import { FACTS, type Kind } from "../../../shared/games/index.ts";
import { RandomMapOptions } from "../../../shared/maps.ts";
import { MAX_SEED } from "../../../shared/workshop.ts";
import { UserError } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import type { GeneratorFlag } from "../../engine/capabilities.ts";
import { GAMES, kindsWith, titlesOf } from "../../games/index.ts";
import { generateMap, need } from "../../games/workshop.ts";
import { kindArgument, wholeNumber } from "../common/arguments.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";

const PROGRESS_EVERY_MS = 1000;

function optionFor(kind: Kind, flag: GeneratorFlag): Option {
  const option = new Option(
    `--${flag.name} <${flag.value}>`,
    `${FACTS[kind].title} (default: ${flag.usual})`,
  );
  if ("choices" in flag) return option.choices(flag.choices);
  const number = wholeNumber(1, flag.most);
  if (!flag.list) return option.argParser(number);
  return option.argParser((text) => {
    const numbers = (text.match(/[^\s,]+/g) ?? []).map((each) => number(each));
    if (RandomMapOptions.safeParse({ [flag.name]: numbers }).success) return numbers;
    throw new InvalidArgumentError(`Expected ${flag.list}, such as ${flag.usual}.`);
  });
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
  const kinds = kindsWith("generate");
  const command = program
    .command("generate")
    .description(`print a random map file; a ${titlesOf(kindsWith("solve"))} map can always be won`)
    .addArgument(kindArgument(kinds))
    .requiredOption("--seed <n>", "the same seed and options give the same map", wholeNumber(0, MAX_SEED))
    .action((kind: Kind, { seed, ...options }: RandomMapOptions & { seed: number }) => {
      const rules = rulesFromFlags(kind, options);
      const { rows, refusal } = generateMap(
        kind,
        { ...options, rules },
        seededRandom(seed),
        progressReporter(),
      );
      if (!rows) throw new UserError(refusal, 2);
      process.stdout.write(GAMES[kind].format.write(rows));
    });
  for (const kind of kinds)
    for (const flag of need(kind, "generate").flags) command.addOption(optionFor(kind, flag));
  addRuleOptions(command, kinds);
}
