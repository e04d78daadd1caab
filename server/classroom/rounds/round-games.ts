import { pace } from "../../base/pace.ts";
import type { Games } from "../../play/games.ts";
import type { LiveGame } from "../../play/live-game.ts";
import type { Round } from "../core/state/round.ts";

type Source = string | Round["seats"] | undefined;

/** SQLite answers without yielding, so a large race is loaded a part at a time. */
const OPENED_AT_ONCE = 10;

/** Keeps in memory the games of a class's current round and of the round on the screen, and reports any change to them. */
export class RoundGames {
  readonly #games: Games;
  readonly #onChange: (student?: string) => void;
  readonly #followed = new Map<string, { game: LiveGame; stop(): void }>();
  /** Each round's game, or its seats, as last followed. */
  #sources: Source[] = [];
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

  async follow(rounds: (Round | null)[]): Promise<void> {
    const sources = rounds.map((round) => round?.game ?? round?.seats);
    if (sources.every((source, index) => source === this.#sources[index])) return;
    const wanted = new Set(
      sources.flatMap((source) => (typeof source === "object" ? [...source.values()] : (source ?? []))),
    );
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
    this.#sources = sources;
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
