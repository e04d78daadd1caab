import { setImmediate as nextTurn } from "node:timers/promises";
import { pace } from "../base/pace.ts";
import { type Services, toRefusal } from "../log/services.ts";

const SERVED_IN_A_TURN = 100;

/**
 * A queue that serves a few of its members in each turn of the event loop. Each costs a write, so serving a whole hall
 * at once would hold up every socket.
 */
export class Line<Guest> {
  readonly #serve: (guest: Guest) => void;
  readonly #services: Services;
  readonly #waiting = new Set<Guest>();
  #serving = false;

  constructor(serve: (guest: Guest) => void, services: Services) {
    this.#serve = serve;
    this.#services = services;
  }

  /** Whoever is waiting already keeps their place. */
  add(guests: Iterable<Guest>): void {
    for (const guest of guests) this.#waiting.add(guest);
    if (!this.#serving) void this.#serveAll();
  }

  async #serveAll(): Promise<void> {
    this.#serving = true;
    let served = 0;
    for (const guest of this.#waiting) {
      this.#waiting.delete(guest);
      try {
        this.#serve(guest);
      } catch (error) {
        toRefusal(error, this.#services);
      }
      if (++served % SERVED_IN_A_TURN === 0) await nextTurn().then(pace);
    }
    this.#serving = false;
  }
}
