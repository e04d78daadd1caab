import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { Kind, Transition, View } from "../../../shared/game.ts";
import { FACTS, KINDS } from "../../../shared/games/index.ts";
import { openingLines, transitionLines } from "../../../shared/transcript.ts";
import { applyTransition, initialView, isOver } from "../../../shared/view.ts";
import { UserError } from "../../base/errors.ts";
import { webAddress, wholeNumber } from "../common/arguments.ts";
import { type ConsoleGame, type ConsoleOptions, openGame } from "../common/console-game.ts";
import { MAP_HELP } from "../common/map-argument.ts";
import { addRuleOptions, rulesFromFlags } from "../common/rule-options.ts";
import { print, printable } from "../common/terminal.ts";

/** Plays to the end, printing what the assignment's program would. */
export async function playOut(
  kind: Kind,
  game: ConsoleGame,
  nextEntry: (view: View) => Promise<string>,
): Promise<View> {
  let view = initialView("", kind, 0);
  const show = (transitions: Transition[]): void => {
    for (const transition of transitions) {
      view = applyTransition(view, transition);
      if (view.error) throw new UserError(view.error.message);
      print(transitionLines(transition, view).map(printable));
    }
  };
  show(game.opening);
  while (!isOver(view.state)) show(await game.send(await nextEntry(view)));
  return view;
}

async function playOnConsole(kind: Kind, map: string | undefined, options: ConsoleOptions): Promise<void> {
  const keyboard = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = keyboard[Symbol.asyncIterator]();
  const readLine = async (): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new UserError("The input ended before the game did.");
    return value;
  };
  try {
    print(openingLines(kind));
    if (map === undefined) print(["Captain, what is the name of the map file?"]);
    // A file dragged into a terminal arrives in quotes.
    const name = map ?? (await readLine()).trim().replace(/^(["'])(.*)\1$/, "$2");
    await playOut(
      kind,
      await openGame(kind, name, { ...options, rules: rulesFromFlags(kind, options) }),
      readLine,
    );
  } finally {
    keyboard.close();
    process.stdin.destroy();
  }
}

/** A command for each game, with the arguments that the assignment's program takes. */
export function addConsoleGames(program: Command): void {
  for (const kind of KINDS) {
    const command = program
      .command(kind)
      .description(`play ${FACTS[kind].title} on the console`)
      .option("--server <url>", "play on that server, so that browsers can watch", webAddress)
      .option("--strict", "refuse a map file that is not in the assignment's exact format");
    addRuleOptions(command, [kind]);
    if (FACTS[kind].takesShots) {
      command
        .argument("<shots>", "the shot limit", wholeNumber())
        .argument("<map>", MAP_HELP)
        .action((shots: number, map: string, flags: ConsoleOptions) =>
          playOnConsole(kind, map, { ...flags, shots }),
        );
    } else {
      command
        .argument("[map]", `${MAP_HELP}; asked for if left out`)
        .action((map: string | undefined, flags: ConsoleOptions) => playOnConsole(kind, map, flags));
    }
  }
}
