import type { Command } from "commander";
import type { Solution } from "../../shared/workshop.ts";
import { UserError } from "../base/errors.ts";
import { loadMap } from "../games/index.ts";
import { STATE_BUDGET, solve } from "../games/pirates/solve.ts";
import { wholeNumber } from "./arguments.ts";
import { noSuchMap, readMapArgument } from "./console-game.ts";
import { print } from "./terminal.ts";

/** About a gigabyte of positions. */
const LARGEST_BUDGET = 5_000_000;

function describe(solution: Solution, budget: number): string {
  if (solution.result === "impossible") return "No escape: every line of play loses.";
  if (solution.result === "unknown") {
    return `Unknown: no escape turned up in ${budget.toLocaleString("en")} positions. A larger --budget may decide it.`;
  }
  const { moves } = solution;
  return `A shortest escape takes ${moves.length} ${moves.length === 1 ? "move" : "moves"}: ${moves.join(" ")}`;
}

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("find a shortest escape from a Pirates map, or prove that there is none")
    .argument("<map>", "a map file, or the name of a map in the library")
    .option(
      "--budget <n>",
      "positions to search before giving up",
      wholeNumber(1, LARGEST_BUDGET),
      STATE_BUDGET,
    )
    .option("--json", "print the answer as JSON")
    .action(async (name: string, { budget, json }: { budget: number; json?: boolean }) => {
      const bytes = await readMapArgument("pirates", name);
      if (!bytes) throw new UserError(noSuchMap(name));
      const { map, error } = loadMap("pirates", bytes);
      if (error) throw new UserError(error.message);
      const solution = solve(map.rows, budget);
      print([json ? JSON.stringify(solution) : describe(solution, budget)]);
    });
}
