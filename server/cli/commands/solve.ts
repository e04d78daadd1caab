import { type Command, Option } from "commander";
import { plural } from "../../../shared/base/words.ts";
import type { Kind } from "../../../shared/game.ts";
import type { Solution } from "../../../shared/workshop.ts";
import { UserError } from "../../base/errors.ts";
import { STATE_BUDGET } from "../../engine/capabilities.ts";
import { kindsWith, titlesOf } from "../../games/index.ts";
import { loadMap } from "../../games/maps.ts";
import { need, USUALLY_SOLVED } from "../../games/workshop.ts";
import { wholeNumber } from "../common/arguments.ts";
import { MAP_HELP, noSuchMap, readMapArgument } from "../common/map-argument.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";
import { print } from "../common/terminal.ts";

/** About a gigabyte of positions. */
const LARGEST_BUDGET = 5_000_000;

function describe(solution: Solution, budget: number): string {
  if (solution.result === "impossible") return "No escape: every line of play loses.";
  if (solution.result === "unknown") {
    return `Unknown: no escape turned up in ${budget.toLocaleString("en")} positions. A larger --budget may decide it.`;
  }
  const { moves } = solution;
  return `A shortest escape takes ${plural(moves.length, "move")}: ${moves.join(" ")}`;
}

export function addSolve(program: Command): void {
  const kinds = kindsWith("solve");
  const kindOption = new Option("--kind <kind>", "the map's game").choices(kinds).default(USUALLY_SOLVED);
  addRuleOptions(program.command("solve"), kinds)
    .addOption(kindOption.hideHelp(kinds.length === 1))
    .description(`find a shortest escape from a ${titlesOf(kinds)} map, or prove that there is none`)
    .argument("<map>", MAP_HELP)
    .option(
      "--budget <n>",
      "positions to search before giving up",
      wholeNumber(1, LARGEST_BUDGET),
      STATE_BUDGET,
    )
    .option("--json", "print the answer as JSON")
    .action(
      async (
        name: string,
        { kind, budget, json, ...flags }: { kind: Kind; budget: number; json?: boolean },
      ) => {
        const bytes = await readMapArgument(kind, name);
        if (!bytes) throw new UserError(noSuchMap(name));
        const { map, error } = loadMap(kind, bytes, { rules: rulesFromFlags(kind, flags) });
        if (error) throw new UserError(error.message);
        const solution = need(kind, "solve")(map, budget);
        print([json ? JSON.stringify(solution) : describe(solution, budget)]);
      },
    );
}
