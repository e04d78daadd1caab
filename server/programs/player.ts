import { sizeOf } from "../../shared/base/grid.ts";
import type { Kind } from "../../shared/game.ts";
import { present } from "../base/present.ts";
import type { Reply, Trial } from "../engine/program-checks.ts";
import type { GameMap } from "../map-file/read.ts";
import { promptOf } from "./driver/program.ts";
import { playReference } from "./judge/reference.ts";
import { Subject } from "./judge/subject.ts";
import { checksOf, type Opened, openProgram } from "./process/launch.ts";

/** A program in one game, whose entries come one at a time. */
export interface Player {
  opening: Reply;
  /** Whether the program is started again for each entry, because it prints only when it ends. */
  restarts: boolean;
  send(input: string): Promise<Reply>;
  /** For the reply that ends the game. "Play again?" is no fault, if the program leaves on being told no. */
  leave?(reply: Reply): Promise<Reply>;
  stop(): void;
}

function livePlayer({ terminal, opening }: Opened): Player {
  const prompts = new Set<string>();
  let latest = opening;
  async function send(input: string): Promise<Reply> {
    prompts.add(promptOf(latest.text));
    latest = await terminal.send(input);
    return latest;
  }
  async function leave(reply: Reply): Promise<Reply> {
    if (reply.state !== "waiting" || prompts.has(promptOf(reply.text))) return reply;
    const farewell = await terminal.send("n");
    return farewell.status === 0 ? { ...farewell, text: `${reply.text}n\n${farewell.text}` } : reply;
  }
  return { opening, restarts: false, send, leave, stop: () => terminal.stop() };
}

async function restartingPlayer(
  kind: Kind,
  subject: Subject,
  { rows, shots, rules = {} }: GameMap,
): Promise<Player> {
  const trial: Trial = { name: "", rule: "", rows, shots, inputs: [] };
  const latestReply = async (): Promise<Reply> =>
    present((await subject.play(trial, playReference(kind, trial, rules))).replies.at(-1));
  const send = (input: string): Promise<Reply> => {
    trial.inputs.push(input);
    return latestReply();
  };
  return { opening: await latestReply(), restarts: true, send, stop: subject.close };
}

/** Starts a program on `map`, which is in the file at `path`. */
export async function startPlayer(
  kind: Kind,
  command: readonly string[],
  { map, path }: { map: GameMap; path: string },
  timeoutMs: number,
): Promise<Player> {
  const showsBoard = ({ text }: Reply): boolean =>
    checksOf(kind).readBoards(text, sizeOf(map.rows)).boards.length > 0;
  const live = livePlayer(await openProgram(kind, command, path, map.shots, { timeoutMs }));
  if (live.opening.state !== "waiting" || live.opening.text.trim() !== "") return live;
  const restarting = await restartingPlayer(kind, new Subject(kind, command, timeoutMs), map);
  const [used, unused] = showsBoard(restarting.opening) ? [restarting, live] : [live, restarting];
  unused.stop();
  return used;
}
