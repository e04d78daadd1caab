import type { Kind, Transition } from "../../../shared/game.ts";
import { unwinnableWords } from "../../../shared/house-rules.ts";
import type { NewGame, ServerInfo, TransitionPage } from "../../../shared/http.ts";
import { applyTransition, awaitsEntry, initialView } from "../../../shared/view.ts";
import { UserError } from "../../base/errors.ts";
import { newId } from "../../base/secrets.ts";
import { GAMES } from "../../games/index.ts";
import { readForPlay } from "../../games/maps.ts";
import type { ReadOptions } from "../../map-file/read.ts";
import { call, RETRIES } from "./call.ts";
import { noSuchMap, readMapArgument, readPath } from "./map-argument.ts";
import { print, printable } from "./terminal.ts";

/** A game as the console plays it, here or on a server. */
export interface ConsoleGame {
  /** The transitions that loading the map made. */
  opening: Transition[];
  send(input: string): Promise<Transition[]>;
}

export interface ConsoleOptions extends ReadOptions {
  server?: string;
}

async function localGame(kind: Kind, map: string, options: ReadOptions): Promise<ConsoleGame> {
  const bytes = await readMapArgument(kind, map);
  if (!bytes) throw new UserError(noSuchMap(map));
  const actor = GAMES[kind].actor(initialView("console", kind, Date.now()), null);
  return {
    opening: actor.send({ type: "LOAD", file: readForPlay(kind, bytes, options) }, Date.now()),
    send: async (input) => actor.send({ type: "ENTRY", input }, Date.now()),
  };
}

async function remoteGame(
  kind: Kind,
  map: string,
  server: string,
  { shots, strict, rules }: ReadOptions,
): Promise<ConsoleGame> {
  const bytes = await readPath(map);
  const source = bytes ? { base64: bytes.toString("base64") } : { name: map };
  const body = JSON.stringify({ kind, map: source, shots, strict, rules });
  const { id, token, error } = await call<NewGame>(`${server}/api/games`, { method: "POST", body }, 0);
  if (error) throw new UserError(error.code === "not_found" && id ? noSuchMap(map) : error.message);
  const { baseUrl } = await call<ServerInfo>(`${server}/api/server`, {}, RETRIES);
  print([printable(`Watch at ${baseUrl ?? server}/watch/${id}`)]);

  const game = `${server}/api/games/${id}`;
  let seq = 0;
  const news = async (): Promise<Transition[]> => {
    const page = await call<TransitionPage>(`${game}/transitions?since=${seq}`, {}, RETRIES);
    if (page.error) throw new UserError(page.error.message);
    seq += page.transitions.length;
    return page.transitions;
  };
  const send = async (input: string): Promise<Transition[]> => {
    const command = {
      body: JSON.stringify({ id: newId(), input }),
      headers: { authorization: `Bearer ${token}` },
    };
    const { error } = await call(`${game}/commands`, { method: "POST", ...command }, RETRIES);
    if (error && !(error.code === "limit" && error.message.includes("--max-input")))
      throw new UserError(error.message);
    if (error) console.error(`ERROR: ${printable(error.message)}`);
    return news();
  };
  return { opening: await news(), send };
}

/** On standard error, since the rest is the assignment's own output. */
function warnIfRulesBarAWin(kind: Kind, { opening }: ConsoleGame): void {
  const view = opening.reduce(applyTransition, initialView("", kind, 0));
  const { board: rows, rules } = view;
  if (rules && awaitsEntry(view) && GAMES[kind].solve?.({ rows, rules }).result === "impossible") {
    console.error(`WARNING: ${unwinnableWords(kind, rules)}`);
  }
}

export async function openGame(kind: Kind, map: string, options: ConsoleOptions): Promise<ConsoleGame> {
  const game = await (options.server
    ? remoteGame(kind, map, options.server, options)
    : localGame(kind, map, options));
  warnIfRulesBarAWin(kind, game);
  return game;
}
