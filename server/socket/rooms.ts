import type { LiveClass } from "../classroom/live/live-class.ts";
import type { Addresses } from "../classroom/views/room-address.ts";
import type { Stream } from "../log/log.ts";
import type { Services } from "../log/services.ts";
import type { LiveGame } from "../play/live-game.ts";
import { ClassRoom } from "./class-room.ts";
import { Broadcaster } from "./feed.ts";
import { GameRoom } from "./game-room.ts";
import type { RoomContext } from "./room.ts";

/** The rooms that have anyone in them. */
export class Rooms {
  readonly #rooms = new Map<Stream, GameRoom | ClassRoom>();
  readonly #broadcaster: Broadcaster;
  readonly #addresses: Addresses;
  readonly #context: RoomContext;

  constructor(services: Services, addresses: Addresses, build: string) {
    this.#broadcaster = new Broadcaster(services.metrics);
    this.#addresses = addresses;
    this.#context = { services, build, onEmpty: (stream) => this.#rooms.delete(stream) };
  }

  ofGame(game: LiveGame): GameRoom {
    return this.#room(`game:${game.id}`, () => new GameRoom(game, this.#broadcaster, this.#context));
  }

  ofClass(liveClass: LiveClass): ClassRoom {
    const open = (): ClassRoom => new ClassRoom(liveClass, this.#broadcaster, this.#addresses, this.#context);
    return this.#room(`class:${liveClass.code}`, open);
  }

  #room<Kind extends GameRoom | ClassRoom>(stream: Stream, open: () => Kind): Kind {
    const room = (this.#rooms.get(stream) as Kind | undefined) ?? open();
    this.#rooms.set(stream, room);
    return room;
  }
}
