import type { HouseRules, Kind, Transition, View } from "../../shared/game.ts";
import { fullRules } from "../../shared/house-rules.ts";
import type { BranchBody } from "../../shared/http.ts";
import type { Listing } from "../../shared/presenting.ts";
import type { ProgramOutput } from "../../shared/program.ts";
import { applyTransition, awaitsEntry, initialView, type Phase, phaseOf } from "../../shared/view.ts";
import { Refusal } from "../base/errors.ts";
import { newId } from "../base/secrets.ts";
import { GAMES } from "../games/index.ts";
import { newEntry, START } from "../log/log.ts";
import { fromStore, type Services } from "../log/services.ts";
import { StreamCache } from "../log/stream-cache.ts";
import type { GameMap, ReadMap } from "../map-file/read.ts";
import { type Charge, surchargeFor } from "./footprint.ts";
import { acceptedMap, GameHistory } from "./game-history.ts";
import type { ClassLink, GameRecord, Origin } from "./game-records.ts";
import { type FindSupervisor, LiveGame } from "./live-game.ts";
import { ProgramHistory } from "./program-history.ts";

/** A game is a class's, or else someone is charged for its size. */
type Payer = { class: ClassLink; charge?: undefined } | { class?: undefined; charge: Charge };

export type NewGameOptions = Payer & {
  id?: string;
  tokenHash: string | null;
  /** Kept for the room to read, in place of the file's own. */
  listing?: Listing | null;
  /** For a game that waits for its map. */
  rules?: HouseRules;
  /** What the program that plays this game printed first. */
  output?: ProgramOutput;
};

const COUNT_FRESH_FOR_MS = 2000;

/** Every game in the store, whether or not it is in memory. */
export class Games {
  readonly #services: Services;
  readonly #cache: StreamCache<LiveGame>;
  #census: { counted: Promise<number>; time: number; added: number } | null = null;

  constructor(services: Services, findSupervisor: FindSupervisor, onLoad: (game: LiveGame) => void) {
    this.#services = services;
    this.#cache = new StreamCache(
      (id) => {
        const game: LiveGame = new LiveGame(id, services, findSupervisor, () => this.#checkMemory(game));
        game.observe(() => this.#cache.weigh(id, game, game.exists ? game.history.bytes : 0));
        onLoad(game);
        return game;
      },
      services,
      (game) => this.#checkMemory(game),
    );
    services.metrics.gauge("games_bytes", "Memory that games take, estimated", () => this.#cache.bytes);
    services.metrics.gauge("games", "Games in memory", () => this.#countByPhase(), "state");
  }

  async open(id: string): Promise<LiveGame | null> {
    const game = /^[a-z0-9]{12}$/.test(id) ? await this.#cache.open(id) : null;
    await game?.prepare();
    if (game?.exists && game.view.next) await this.#forgetIfDeleted(game, game.view.next);
    return game;
  }

  /** Stores a new game without loading it. If its id is taken, that game is left as it is. */
  create(kind: Kind, file: ReadMap | null, options: NewGameOptions): Promise<View> {
    const id = options.id ?? newId();
    const time = this.#services.now();
    const transitions = file
      ? GAMES[kind].actor(initialView(id, kind, time), null).send({ type: "LOAD", file }, time)
      : [];
    return this.#store(id, kind, file && acceptedMap(file, transitions), transitions, {
      listing: file?.listing,
      ...options,
    });
  }

  /** A new game with `source`'s history up to `seq`, or up to the last moment before it that awaited an entry. */
  branch(source: LiveGame, { seq, rules }: BranchBody, options: NewGameOptions): Promise<View> {
    const { transitions, map, view } = source.history;
    const kept =
      transitions.findLastIndex(
        (each) => each.seq <= Math.max(seq, 2) && awaitsEntry({ kind: view.kind, state: each.to }),
      ) + 1;
    if (kept === 0)
      throw new Refusal("not_playing", "This game never got to play, so it has no turn to branch from.");
    const id = newId();
    const copies = transitions
      .slice(0, kept)
      .map(({ entry, ...each }) => ({ ...each, game: id, ...(options.class?.echo && { entry }) }));
    const last = copies.at(-1);
    if (rules && last) last.rules = fullRules(view.kind, rules);
    const listing = options.class && source.history.listing;
    return this.#store(id, view.kind, map && { ...map, rules: rules ?? map.rules }, copies, {
      ...options,
      listing,
    });
  }

  async remove(id: string): Promise<void> {
    const inMemory = this.#cache.values();
    const next = inMemory.find((game) => game.id === id)?.view.next ?? null;
    await fromStore(this.#services.log.remove(`game:${id}`), this.#services);
    await this.noticeRemoval(id);
    const earlier = inMemory.filter((game) => game.exists && game.view.next === id);
    await Promise.all(earlier.map((game) => this.#forgetIfDeleted(game, id, next)));
  }

  /** Gives its map to a game that was made without one. */
  loadMap(game: LiveGame, file: ReadMap, charge: Charge): Promise<View> {
    charge(surchargeFor([{ type: "loaded", map: file.map ?? null, transitions: [] }]));
    this.#checkMemory(game);
    return game.loadMap(file);
  }

  noticeRemoval(id: string): Promise<void> {
    this.#census = null;
    return this.#cache.noticeRemoval(id);
  }

  /** Refuses if the store is at its ceiling. Counting is slow, so a count is reused for a moment. */
  async checkRoom(): Promise<void> {
    const { log, limits } = this.#services;
    if (!this.#census || performance.now() - this.#census.time > COUNT_FRESH_FOR_MS) {
      this.#census = {
        counted: fromStore(log.count("game"), this.#services),
        time: performance.now(),
        added: 0,
      };
    }
    const census = this.#census;
    if ((await census.counted) + census.added >= limits.maxGames) {
      throw new Refusal(
        "limit",
        `The server holds its limit of ${limits.maxGames} stored games. Whoever runs it can raise --max-games, or delete old classes to make room.`,
      );
    }
    census.added++;
  }

  close(): void {
    this.#cache.close();
  }

  /** Games outside a class may fill only half of the memory, so that no flood of them can stop a lecture. */
  #checkMemory(game: LiveGame): void {
    const { maxMemoryBytes } = this.#services.limits;
    if (this.#cache.shrinkTo(game.history.origin.class ? maxMemoryBytes : maxMemoryBytes / 2)) return;
    throw new Refusal(
      "unavailable",
      "The games in use fill the memory that the server has for them (--max-memory-bytes). Try again in a moment.",
    );
  }

  /** A store that is away must not keep the game itself from opening, so a failure waits for the next look. */
  async #forgetIfDeleted(game: LiveGame, sequel: string, next: string | null = null): Promise<void> {
    if (game.history.origin.class) return;
    const mend = async (): Promise<void> => {
      if (!(await this.#cache.open(sequel))) await game.skipSequel(sequel, next);
    };
    await game.heldDuring(mend()).catch(() => {});
  }

  async #store(
    id: string,
    kind: Kind,
    map: GameMap | null,
    transitions: Transition[],
    { tokenHash, class: link, charge, rules, listing, output }: NewGameOptions,
  ): Promise<View> {
    const { log, metrics, now } = this.#services;
    const origin: Origin = {
      type: "created",
      time: transitions[0]?.time ?? now(),
      kind,
      tokenHash,
      class: link,
      rules,
    };
    const records: GameRecord[] =
      transitions.length > 0 ? [origin, { type: "loaded", map, transitions }] : [origin];
    if (listing) records.push({ type: "listed", listing });
    if (output) {
      const opened = transitions.reduce(applyTransition, initialView(id, kind, origin.time));
      records.push(new ProgramHistory().recordOf(output, opened));
    }
    charge?.(surchargeFor(records));
    const owner = link && (`class:${link.code}` as const);
    if (await fromStore(log.append(`game:${id}`, START, newEntry(records, now()), owner), this.#services)) {
      metrics.transitions.inc(transitions.length);
    }
    const history = new GameHistory(id, origin);
    for (const record of records) history.apply(record);
    return history.view;
  }

  #countByPhase(): Record<Phase, number> {
    const counts = { loading: 0, validating: 0, playing: 0, won: 0, lost: 0, invalid: 0 };
    for (const game of this.#cache.values()) counts[phaseOf(game.view.state)]++;
    return counts;
  }
}
