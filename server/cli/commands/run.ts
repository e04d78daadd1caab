import type { Command } from "commander";
import type { Kind } from "../../../shared/game.ts";
import { UserError } from "../../base/errors.ts";
import { kindsWith } from "../../games/index.ts";
import { kindArgument, shotsOption, webAddress } from "../common/arguments.ts";
import { addClassOptions } from "../common/class-options.ts";
import { MAP_HELP } from "../common/map-argument.ts";
import { addRuleOptions } from "../common/rule-options.ts";
import { dataOption } from "../common/settings.ts";
import type { RunFlags } from "../run/play.ts";
import { beforeOption, repeatable, timeoutOption } from "../test/options.ts";

export function addRun(program: Command): void {
  const kinds = kindsWith("program");
  const command = program
    .command("run")
    .description("play your own program by hand, while browsers show it beside the machine")
    .usage("<kind> <map> [options] <source files, or -- and a command>")
    .addArgument(kindArgument(kinds))
    .argument("<map>", MAP_HELP)
    .argument("<program...>", "your source files; or what starts the program, such as: -- java Main")
    .addOption(shotsOption("the shot limit (default: 60% of the squares)"))
    .option("--server <url>", "keep the game on that server (default: start one on this machine)", webAddress)
    .option("--lan", "without --server: let other devices watch")
    .addOption(dataOption("where the instructor key is; without --server, the game is kept in its runs/"))
    .addOption(repeatable("--type <entry>", "type this entry for you; may be repeated"))
    .addOption(beforeOption())
    .addOption(timeoutOption());
  addClassOptions(command, "the game");
  addRuleOptions(command, kinds).action(async (kind: Kind, map: string, words: string[], flags: RunFlags) => {
    if (flags.lan && flags.server)
      throw new UserError(
        "--lan is for the server that run starts itself, so it does not go with --server.",
        2,
      );
    const { playProgram } = await import("../run/play.ts");
    await playProgram(kind, map, words, flags);
  });
}
