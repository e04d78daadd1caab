import { pace } from "../../base/pace.ts";
import type { Games } from "../../play/games.ts";
import type { LiveGame } from "../../play/live-game.ts";
import type { Round } from "../core/state/round.ts";

/** SQLite answers without yielding, so a large race is loaded a part at a time. */
const OPENED_AT_ONCE = 10;

/** Keeps the games of a class's current round in memory, and reports any change to them. */
export class RoundGames {
  readonly #games: Games;
  readonly #onChange: (student?: string) => void;
  readonly #followed = new Map<string, { game: LiveGame; stop(): void }>();
  #round: Round | null = null;
  #closed = false;

  constructor(games: Games, onChange: (student?: string) => void) {
    this.#games = games;
    this.#onChange = onChange;
  }

  /** Undefined for a game that is not the round's, or that was deleted. */
  get(id: string | null | undefined): LiveGame | undefined {
    const game = this.#followed.get(id ?? "")?.game;
    return game?.exists ? game : undefined;
  }

  async follow(round: Round | null): Promise<void> {
    if (round?.game === this.#round?.game && round?.seats === this.#round?.seats) return;
    const wanted = new Set(round?.game ? [round.game] : round?.seats.values());
    const added = [...wanted].filter((id) => !this.#followed.has(id));
    const opened: (LiveGame | null)[] = [];
    while (added.length > 0) {
      await pace();
      opened.push(...(await Promise.all(added.splice(0, OPENED_AT_ONCE).map((id) => this.#games.open(id)))));
    }
    if (this.#closed) return;
    this.#keepOnly(wanted);
    for (const game of opened) {
      if (!game) continue;
      const student = game.exists ? game.history.origin.class?.student : undefined;
      this.#followed.set(game.id, { game, stop: game.listen(() => this.#onChange(student)) });
    }
    this.#round = round;
    this.#onChange();
  }

  close(): void {
    this.#closed = true;
    this.#keepOnly(new Set());
  }

  #keepOnly(wanted: ReadonlySet<string>): void {
    for (const [id, { stop }] of this.#followed) {
      if (wanted.has(id)) continue;
      stop();
      this.#followed.delete(id);
    }
  }
}
