import type { Kind } from "../../../shared/game.ts";
import { present } from "../../base/present.ts";
import type { ProgramChecks, Reply } from "../../engine/program-checks.ts";
import { GAMES } from "../../games/index.ts";
import { ProgramTerminal, type TerminalOptions } from "./terminal.ts";

export function checksOf(kind: Kind): ProgramChecks {
  return present(GAMES[kind].program);
}

export interface Opened {
  terminal: ProgramTerminal;
  /** All that the program printed before it wanted its first entry. */
  opening: Reply;
}

/** Starts a program, and hands it a map file as its assignment does. */
export async function openProgram(
  kind: Kind,
  command: readonly string[],
  path: string,
  shots: number | undefined,
  options: TerminalOptions = {},
): Promise<Opened> {
  const { args, lines } = checksOf(kind).launch(path, shots);
  const terminal = await ProgramTerminal.start([...command, ...args], options);
  let opening = await terminal.read();
  for (const line of lines) {
    if (opening.state !== "waiting") break;
    const reply = await terminal.send(line);
    opening = { ...reply, text: `${opening.text}\n${reply.text}` };
  }
  return { terminal, opening };
}
