import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { BOT_PACE } from "../../../shared/bot-pace.ts";
import type { Kind } from "../../../shared/game.ts";
import { openingLines } from "../../../shared/transcript.ts";
import { kindsWith } from "../../games/index.ts";
import { hintFor } from "../../games/workshop.ts";
import { kindArgument, shotsOption, webAddress, wholeNumber } from "../common/arguments.ts";
import { type ConsoleOptions, openGame } from "../common/console-game.ts";
import { MAP_HELP } from "../common/map-argument.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";
import { print } from "../common/terminal.ts";
import { playOut } from "./play.ts";

const WATCHABLE_PACE = 300;

export function addBot(program: Command): void {
  addRuleOptions(program.command("bot"))
    .description("let the built-in player play a game")
    .addArgument(kindArgument(kindsWith("hint")))
    .argument("<map>", MAP_HELP)
    .addOption(shotsOption("the shot limit (default: 60% of the squares)"))
    .option("--server <url>", "play on that server, so that browsers can watch", webAddress)
    .option(
      "--pace <ms>",
      `pause before each move (default: ${WATCHABLE_PACE} on a terminal or a server, else 0)`,
      wholeNumber(0, BOT_PACE.slowest),
    )
    .action(async (kind: Kind, map: string, { pace, ...options }: ConsoleOptions & { pace?: number }) => {
      const pause = pace ?? (options.server || process.stdout.isTTY ? WATCHABLE_PACE : 0);
      const rules = rulesFromFlags(kind, options);
      print(openingLines(kind));
      await playOut(kind, await openGame(kind, map, { ...options, rules }), async (view) => {
        await sleep(pause);
        const { input } = hintFor(view);
        print([input]);
        return input;
      });
    });
}
