import type { Harbour } from "../live/harbour.ts";
import type { LiveGame } from "../live/live-game.ts";
import { Broadcaster } from "./feed.ts";
import { GameRoom } from "./game-room.ts";
import type { RoomContext } from "./room.ts";

/** The rooms that have anyone in them. */
export class Rooms {
  readonly #games = new Map<string, GameRoom>();
  readonly #broadcaster: Broadcaster;
  readonly #context: RoomContext;

  constructor({ services }: Harbour, build: string) {
    this.#broadcaster = new Broadcaster(services.metrics);
    this.#context = { services, build, onEmpty: (stream) => this.#games.delete(stream) };
  }

  ofGame(game: LiveGame): GameRoom {
    const room = this.#games.get(`game:${game.id}`) ?? new GameRoom(game, this.#broadcaster, this.#context);
    this.#games.set(`game:${game.id}`, room);
    return room;
  }
}
