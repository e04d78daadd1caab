import type { View } from "../../shared/game.ts";
import type { ProgramOutput } from "../../shared/program.ts";
import { Refusal } from "../base/errors.ts";
import type { Actor } from "../engine/actor.ts";
import { GAMES } from "../games/index.ts";
import { Journal, type Replica } from "../log/journal.ts";
import { type Head, START } from "../log/log.ts";
import { replayStream } from "../log/replay.ts";
import { type Services, toRefusal } from "../log/services.ts";
import type { Cached } from "../log/stream-cache.ts";
import type { ReadMap } from "../map-file/read.ts";
import { acceptedMap, GameHistory, type Receipt } from "./game-history.ts";
import type { ClassLink, GameRecord } from "./game-records.ts";
import { checkOutput, isPrinted } from "./program-history.ts";

/** An owner may play, branch and delete; a student may only play. */
export type GameRole = "owner" | "student";

/** What a class's game needs to know of its class. */
export interface Supervisor {
  roleIn(link: ClassLink, tokenHash: string): GameRole | null;
  /** Throws unless the game's round takes commands now. */
  checkOpen(link: ClassLink): void;
  /** Whether this is the game that the running round shows to the room. */
  isRoomGame(game: string): boolean;
  /** Takes the room from its game to a sequel. Refuses if the room has left `from` meanwhile. */
  moveRoom(from: GameHistory, to: string): Promise<void>;
  readonly allowsHints: boolean;
  readonly dealsShips: boolean;
}

export type FindSupervisor = (code: string) => Supervisor | Promise<Supervisor | null>;

export interface Command {
  id: string;
  input: string;
  after?: number;
  /** What the game's program did with the same entry. */
  output?: ProgramOutput;
}

/** A token's hash; or the owner's bot; or a class carrying out a decision that it has stored. */
export type Sender = { tokenHash: string } | "bot" | "class";

export type GameNews =
  | { type: "records"; records: GameRecord[] }
  /** The history is not what it was: the store went back in time. */
  | { type: "replaced" }
  | { type: "gone" };

interface GameDraft {
  records: GameRecord[];
  receipts: Map<string, Receipt>;
  actor?: Actor;
}

export function noSuchGame(): Refusal {
  return new Refusal("not_found", "There is no such game. It may have been deleted.");
}

export function checkInput(input: string, { limits }: Services): void {
  if (input.length <= limits.maxInput || [...input].length <= limits.maxInput) return;
  throw new Refusal("limit", `An entry is limited to ${limits.maxInput} characters (--max-input).`, 413);
}

function checkLength({ seq }: View, { maxTransitions }: Services["limits"]): void {
  if (seq <= maxTransitions) return;
  throw new Refusal("limit", `A game is limited to ${maxTransitions} transitions (--max-transitions).`);
}

/** One game in memory: it takes commands, and tells its listeners what was stored. */
export class LiveGame implements Cached, Replica<GameRecord, GameDraft> {
  readonly id: string;
  readonly journal: Journal<GameRecord, GameDraft>;
  readonly #services: Services;
  readonly #findSupervisor: FindSupervisor;
  readonly #listeners = new Set<(news: GameNews) => void>();
  readonly #observers = new Set<(news: GameNews) => void>();
  readonly #checkMemory: (game: LiveGame) => void;
  #history: GameHistory | null = null;
  #supervisor: Supervisor | null = null;

  /** `checkMemory` refuses a move if the game may not grow. */
  constructor(
    id: string,
    services: Services,
    findSupervisor: FindSupervisor,
    checkMemory: (game: LiveGame) => void,
  ) {
    this.#checkMemory = checkMemory;
    this.id = id;
    this.#services = services;
    this.#findSupervisor = findSupervisor;
    this.journal = new Journal(`game:${id}`, this, services);
  }

  get exists(): boolean {
    return this.#history !== null;
  }

  get inUse(): boolean {
    return this.#listeners.size > 0 || this.journal.busy;
  }

  get history(): GameHistory {
    if (!this.#history) throw noSuchGame();
    return this.#history;
  }

  get view(): View {
    return this.history.view;
  }

  /** The game's class as of the last `prepare`, if it has one. */
  get supervisor(): Supervisor | null {
    return this.#supervisor;
  }

  listen(listener: (news: GameNews) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Like `listen`, but for as long as the game is in memory, and without keeping it there. */
  observe(observer: (news: GameNews) => void): void {
    this.#observers.add(observer);
  }

  /**
   * Keeps this game in memory until `work` is done. If it were dropped and loaded again meanwhile, the new copy would
   * not hear of what this one stores.
   */
  heldDuring<Result>(work: Promise<Result>): Promise<Result> {
    return work.finally(this.listen(() => {}));
  }

  roleOf(tokenHash: string): GameRole | null {
    const { origin } = this.history;
    if (origin.tokenHash === tokenHash) return "owner";
    return (origin.class && this.#supervisor?.roleIn(origin.class, tokenHash)) ?? null;
  }

  /** Resolves with the `seq` of the command's last transition, once that is stored. */
  command({ id, input, after, output }: Command, sender: Sender): Promise<number> {
    return this.journal.submit((draft) => {
      const { origin, receipts, program } = this.history;
      const { limits, now } = this.#services;
      if (typeof sender === "object" && !this.roleOf(sender.tokenHash)) {
        throw new Refusal("forbidden", "This token does not play this game.");
      }
      checkInput(input, this.#services);
      checkOutput(program, output);
      const receipt = draft.receipts.get(id) ?? receipts.get(id);
      if (receipt?.input === input) return receipt.seq;
      if (receipt) throw new Refusal("id_reused", "That command id was already used for another entry.");
      this.#checkMemory(this);
      if (sender === "bot") this.#checkBotWanted(draft);
      if (origin.class && sender !== "class") this.#checkRoundOpen(origin.class);

      const actor = this.#actor(draft);
      this.#checkReady(actor, after);
      const transitions = actor.send({ type: "ENTRY", input }, now());
      checkLength(actor.view, limits);
      const printed = output && program?.recordOf(output, actor.view, input, draft.records.filter(isPrinted));
      if (origin.class?.echo && transitions[0]) transitions[0].entry = input;
      draft.records.push({ type: "command", id, input, transitions });
      if (printed) draft.records.push(printed);
      draft.receipts.set(id, { input, seq: actor.view.seq });
      return actor.view.seq;
    });
  }

  checkAwaitsMap({ state }: View = this.view): void {
    if (state !== "loading") throw new Refusal("not_playing", "This game already has its map.");
  }

  loadMap(file: ReadMap): Promise<View> {
    return this.journal.submit((draft) => {
      const actor = this.#actor(draft);
      this.checkAwaitsMap(actor.view);
      const transitions = actor.send({ type: "LOAD", file }, this.#services.now());
      draft.records.push({ type: "loaded", map: acceptedMap(file, transitions), transitions });
      return actor.view;
    });
  }

  /** Stores a record that is not a step of the machine. */
  record(record: GameRecord): Promise<void> {
    return this.journal.submit((draft) => {
      if (!this.exists) throw noSuchGame();
      draft.records.push(record);
    });
  }

  /** Sends the spectators on, and stops the bot. */
  leadTo(game: string): Promise<void> {
    return this.journal.submit(({ records }) => {
      records.push({ type: "next", game });
      if (this.history.botPace !== null) records.push({ type: "bot", pace: null });
    });
  }

  /** Points past a sequel that is no longer there to follow, unless another has been made since. */
  skipSequel(deleted: string, next: string | null): Promise<void> {
    return this.journal.submit(({ records }) => {
      const stands =
        this.exists && this.view.next === deleted && !records.some(({ type }) => type === "next");
      if (stands) records.push({ type: "next", game: next });
    });
  }

  prepare(): Promise<void> | undefined {
    const link = this.#history?.origin.class;
    if (!link) return;
    const found = this.#findSupervisor(link.code);
    if (found instanceof Promise) return found.then((supervisor) => this.#superviseBy(supervisor));
    this.#superviseBy(found);
  }

  draft(records: GameRecord[]): GameDraft {
    return { records, receipts: new Map() };
  }

  savepoint(draft: GameDraft): () => void {
    const view = draft.actor?.view;
    const receipts = draft.receipts.size;
    return () => {
      if (draft.actor?.view !== view) draft.actor = view && GAMES[view.kind].actor(view, this.history.map);
      for (const id of [...draft.receipts.keys()].slice(receipts)) draft.receipts.delete(id);
    };
  }

  adopt(records: GameRecord[]): void {
    const { history } = this;
    const before = history.view.seq;
    for (const record of records) history.apply(record);
    this.#services.metrics.transitions.inc(history.view.seq - before);
    this.#tell({ type: "records", records });
  }

  async load(): Promise<Head> {
    let history: GameHistory | null = null;
    const head = await replayStream<GameRecord>(`game:${this.id}`, START, this.#services, (records) => {
      for (const record of records) {
        if (record.type === "created") history ??= new GameHistory(this.id, record);
        history?.apply(record);
      }
    });
    if (!head) return this.load();
    this.#history = history;
    this.#tell({ type: history ? "replaced" : "gone" });
    return head;
  }

  close(): void {
    this.journal.close();
  }

  #superviseBy(supervisor: Supervisor | null): void {
    this.#supervisor = supervisor;
  }

  #actor(draft: GameDraft): Actor {
    const { view, map } = this.history;
    draft.actor ??= GAMES[view.kind].actor(view, map);
    return draft.actor;
  }

  /** A move that was on its way when the bot was stopped, here or on another server, must not be made. */
  #checkBotWanted({ records }: GameDraft): void {
    const { pace } = records.findLast((record) => record.type === "bot") ?? { pace: this.history.botPace };
    if (pace === null) throw new Refusal("stale", "The bot has been stopped.");
  }

  #checkRoundOpen(link: ClassLink): void {
    if (!this.#supervisor) throw new Refusal("not_playing", "This game's class no longer exists.");
    this.#supervisor.checkOpen(link);
  }

  #checkReady(actor: Actor, after: number | undefined): void {
    const { state, seq } = actor.view;
    if (!actor.awaitsEntry) {
      throw new Refusal(
        "not_playing",
        state === "loading" ? "This game has no map yet." : "This game is over.",
      );
    }
    if (after !== undefined && after !== seq) {
      throw new Refusal("stale", `The board has changed: the game is at step ${seq}, not ${after}.`);
    }
  }

  #tell(news: GameNews): void {
    for (const listener of [...this.#listeners, ...this.#observers]) {
      try {
        listener(news);
      } catch (error) {
        toRefusal(error, this.#services);
      }
    }
  }
}
