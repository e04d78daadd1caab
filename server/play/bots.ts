import { setTimeout as sleep } from "node:timers/promises";
import { awaitsEntry } from "../../shared/view.ts";
import { Refusal } from "../base/errors.ts";
import { newId } from "../base/secrets.ts";
import { need } from "../games/workshop.ts";
import { type Services, toRefusal } from "../log/services.ts";
import type { Workers } from "../workers/workers.ts";
import type { LiveGame } from "./live-game.ts";

/** Each move weighs every square, so a bot on a huge map would keep a worker to itself. */
const MOST_SQUARES = 2500;

/** Refusals that waiting will not cure. */
const FINAL: readonly string[] = ["not_playing", "limit"];

/** The pace of the game's bot, or null if it has none or is over. */
export function botPace(game: LiveGame): number | null {
  return game.exists && awaitsEntry(game.view) ? game.history.botPace : null;
}

export async function stopBot(game: LiveGame): Promise<void> {
  if (botPace(game) !== null) await game.record({ type: "bot", pace: null });
}

/**
 * Plays the games whose log asks for a bot. Every server that has such a game in memory does so, and a restarted one
 * when the game is next opened; each command names the `seq` that it answers, so only the first one counts.
 */
export class Bots {
  readonly #workers: Workers;
  readonly #services: Services;
  /** For each game, the way to call off the move that is being prepared. */
  readonly #running = new Map<LiveGame, AbortController>();
  #closed = false;

  constructor(workers: Workers, services: Services) {
    this.#workers = workers;
    this.#services = services;
    services.metrics.gauge("bots", "Bots playing on this server", () => this.#running.size);
  }

  /** Call for each game as it comes into memory. */
  attend(game: LiveGame): void {
    game.observe(() => this.#reconsider(game));
  }

  /** Starts the game's bot, or changes its pace. */
  async start(game: LiveGame, pace: number, instructor: boolean): Promise<void> {
    const { view, origin } = game.history;
    const { maxBots } = this.#services.limits;
    if (!awaitsEntry(view)) throw new Refusal("not_playing", "A bot needs a game that is being played.");
    need(view.kind, "hint");
    if (origin.class && !origin.class.echo) {
      throw new Refusal("forbidden", "In a class, a bot plays only in a demo.");
    }
    if (origin.class) game.supervisor?.checkOpen(origin.class);
    if (view.board.join("").length > MOST_SQUARES) {
      throw new Refusal("limit", `The server's bot plays maps of up to ${MOST_SQUARES} squares.`);
    }
    if (!instructor && !origin.class && !this.#running.has(game) && this.#running.size >= maxBots) {
      throw new Refusal("limit", `The server is running its limit of ${maxBots} bots (--max-bots).`);
    }
    await game.record({ type: "bot", pace });
  }

  close(): void {
    this.#closed = true;
    for (const game of this.#running.keys()) this.#reconsider(game);
  }

  /** The bot's pause starts again after any move, whoever made it, and after a change of pace. */
  #reconsider(game: LiveGame): void {
    this.#running.get(game)?.abort();
    this.#running.delete(game);
    const pace = this.#closed ? null : botPace(game);
    if (pace === null) return;
    const move = new AbortController();
    this.#running.set(game, move);
    // A listener keeps the game in memory while nobody watches.
    move.signal.addEventListener(
      "abort",
      game.listen(() => {}),
    );
    void this.#playOneMove(game, pace, move.signal);
  }

  async #playOneMove(game: LiveGame, pace: number, signal: AbortSignal): Promise<void> {
    const { view, origin } = game.history;
    let input: string | undefined;
    while (!signal.aborted) {
      try {
        await sleep(pace, undefined, { signal });
        input ??= (await this.#workers.run("hint", view, origin.class !== undefined)).input;
        signal.throwIfAborted();
        await game.command({ id: newId(), input, after: view.seq }, "bot");
      } catch (error) {
        if (signal.aborted) return;
        if (FINAL.includes(toRefusal(error, this.#services).code)) await stopBot(game).catch(() => {});
      }
    }
  }
}
