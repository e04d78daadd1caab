import { constants } from "node:os";
import { createInterface } from "node:readline";
import type { Kind } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { UserError } from "../../base/errors.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import { CompileError } from "../../programs/driver/program.ts";
import { Comparison } from "../../programs/judge/comparison.ts";
import { type Sitting, Subject } from "../../programs/judge/subject.ts";
import { prepareProgram } from "../../programs/process/prepare.ts";
import { keyFor } from "../common/key.ts";
import { rulesFromFlags } from "../common/rule-options.ts";
import { print, printable, shellWords } from "../common/terminal.ts";
import { openProgramGame, type ProgramGame } from "./game.ts";
import { mapForProgram } from "./map.ts";
import { interject, NOTES, remark, showEntry, showStep, showText, summary } from "./narration.ts";
import type { OwnServer } from "./server.ts";

export interface RunFlags {
  shots?: number;
  server?: string;
  class?: string;
  instructorKey?: string;
  data: string;
  lan?: boolean;
  type?: string[];
  before?: string[];
  timeout: number;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Gives each line to the program and to the machine. Resolves with the reason, if their game is left unfinished. */
async function playEntries(
  given: string[],
  lines: AsyncIterator<string>,
  player: Sitting,
  comparison: Comparison,
  game: ProgramGame,
): Promise<string | undefined> {
  for (let reply = player.latest; !comparison.isOver; ) {
    if (reply.state !== "waiting") return "The game cannot go on without the program.";
    const isGiven = given.length > 0;
    const value: string | undefined = given.shift() ?? (await lines.next()).value;
    if (value === undefined) return "The input ended before the game did.";
    // The entry is shown in the terminal, which would obey a control character.
    const input = value.split("\t").map(printable).join("\t");
    if ([...input].length > DEFAULT_LIMITS.maxInput) {
      interject([`That line was not sent: an entry is limited to ${DEFAULT_LIMITS.maxInput} characters.`]);
      continue;
    }
    showEntry(input, isGiven);
    reply = await player.send(input);
    if (comparison.passesOver(input, reply)) {
      showText(reply);
      interject(NOTES.passedOver);
      continue;
    }
    comparison.enter(input);
    if (comparison.isOver) reply = await player.leave();
    const output = comparison.judge(reply);
    // Stored first, so that what the terminal shows is on the page too.
    await game.send(input, output);
    showStep(comparison, reply, output);
  }
  return undefined;
}

async function untilClosed(lines: AsyncIterator<string>): Promise<void> {
  while (!(await lines.next()).done);
}

function howToReplay(own: OwnServer | undefined, { id, link }: ProgramGame): string[] {
  if (!own) return [printable(`Replay: ${link}`)];
  return [
    `To see it later, open /watch/${id} on:`,
    `  ${shellWords(["crowsnest", "serve", "--data", own.folder])}`,
  ];
}

export async function playProgram(
  kind: Kind,
  name: string,
  command: string[],
  flags: RunFlags,
): Promise<void> {
  const rules = rulesFromFlags(kind, flags);
  if (flags.shots !== undefined && !FACTS[kind].takesShots)
    throw new UserError(`${FACTS[kind].title} has no shot limit, so it takes no --shots.`, 2);
  const file = await mapForProgram(kind, name, { shots: flags.shots, rules });
  const comparison = new Comparison(kind, file.map);

  // Exiting ends the program and all that it started. Whatever the server has answered is on the disk already.
  const exit = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);
  let onSignal = exit;
  for (const signal of SIGNALS) process.on(signal, () => onSignal(signal));

  const program = await prepareProgram(command, { timeoutMs: flags.timeout * 1000 }).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    console.error(error.message);
    throw new UserError("The program does not compile.");
  });
  const subject = new Subject(kind, program, { before: flags.before ?? [], lastLineEnd: file.lastLineEnd });
  const player = await subject.sit({ ...file.map, inputs: [] });
  const opening = player.latest;
  const keyboard = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = keyboard[Symbol.asyncIterator]();
  let own: OwnServer | undefined;
  try {
    if (!flags.server) own = await (await import("./server.ts")).startOwnServer(flags);
    const output = comparison.judge(opening);
    const body = { kind, map: { text: file.text }, shots: file.map.shots, rules, output };
    const game = await openProgramGame(flags.server ?? own?.url ?? "", body);
    print([printable(`Watch at ${game.link}`)]);
    onSignal = (signal) => {
      remark([...summary(comparison, "Stopped."), ...howToReplay(own, game)]);
      exit(signal);
    };
    const refusal =
      flags.class !== undefined && (await game.showTo(flags.class, keyFor(flags.server ?? "", flags)));
    if (refusal) console.error(printable(`ERROR: The game is not on the projector. ${refusal}`));
    if (file.tidied) remark(NOTES.tidied);
    if (program.holdsOutput) remark(NOTES.restarts);
    showStep(comparison, opening, output);

    const ending = await playEntries([...(flags.type ?? [])], lines, player, comparison, game).finally(
      game.leave,
    );
    player.stop();
    const stopped = new Promise((resolve) => {
      onSignal = resolve;
    });
    // A person needs the link to go on working. A script says that it has finished by closing the input.
    const attended = [process.stdin, process.stdout, process.stderr].some(({ isTTY }) => isTTY);
    const lifetime = own && attended ? [`${game.link} works until you press Ctrl-C.`] : [];
    remark([...summary(comparison, ending), ...lifetime, ...howToReplay(own, game)]);
    if (own) await (attended ? stopped : Promise.race([stopped, untilClosed(lines)]));
  } finally {
    program.close();
    keyboard.close();
    process.stdin.destroy();
    await own?.close();
  }
}
