import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { Kind, Transition, View } from "../../shared/game.ts";
import { openingLines, transitionLines } from "../../shared/transcript.ts";
import { applyTransition, initialView, isOver } from "../../shared/view.ts";
import { UserError } from "../base/errors.ts";
import { webAddress, wholeNumber } from "./arguments.ts";
import { type ConsoleGame, type ConsoleOptions, openGame } from "./console-game.ts";
import { print, printable } from "./terminal.ts";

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
    await playOut(kind, await openGame(kind, name, options), readLine);
  } finally {
    keyboard.close();
    process.stdin.destroy();
  }
}

export function addConsoleGames(program: Command): void {
  const game = (name: Kind, title: string): Command =>
    program
      .command(name)
      .description(`play ${title} on the console`)
      .option("--server <url>", "play on that server, so that browsers can watch", webAddress)
      .option("--strict", "refuse a map file that is not in the assignment's exact format");

  game("battleship", "Battleship")
    .argument("<shots>", "the shot limit", wholeNumber())
    .argument("<map>", "a map file, or the name of a map in the library")
    .action((shots: number, map: string, flags: ConsoleOptions) =>
      playOnConsole("battleship", map, { ...flags, shots }),
    );

  game("pirates", "Pirates")
    .argument("[map]", "a map file, or the name of a map in the library; asked for if left out")
    .action((map: string | undefined, flags: ConsoleOptions) => playOnConsole("pirates", map, flags));
}
