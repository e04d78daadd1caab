import { setTimeout as sleep } from "node:timers/promises";
import type { ClassRole } from "../../shared/classroom.ts";
import { SENDING } from "../../shared/lab-limits.ts";
import { Refusal } from "../base/errors.ts";
import { noSuchClass } from "../classroom/core/draft.ts";
import type { Student } from "../classroom/core/state/student.ts";
import { senderWith } from "../classroom/lab/receiving.ts";
import type { Classes } from "../classroom/live/classes.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import type { MapSources } from "../library/map-sources.ts";
import type { Services } from "../log/services.ts";
import type { Charge } from "../play/footprint.ts";
import type { Games } from "../play/games.ts";
import { type GameRole, type LiveGame, noSuchGame } from "../play/live-game.ts";
import { Allowances, RateLimit } from "./rates.ts";

export interface Caller {
  address: string;
  tokenHash?: string;
  /** Whether the request carries the instructor key. */
  instructor: boolean;
}

export interface GameAccess {
  game: LiveGame;
  /** Null for a spectator, and for a token that is not this game's. */
  role: GameRole | null;
}

export interface Membership {
  liveClass: LiveClass;
  /** `projector` also for a token that is not this class's. */
  role: ClassRole;
  student?: Student;
}

interface Libraries {
  /** With the maps and lessons of `--maps`. */
  all: MapSources;
  bundled: MapSources;
}

const DELAY_MS = 500;
/** An address may be a whole campus, so its own games get this many tokens' allowance between them. */
const TOKENS_WORTH_AN_ADDRESS = 20;
const GAMES_WORTH_A_CLASS = 10;

/** Finds what a caller names, says who they are to it, and counts what they use. For HTTP and the socket alike. */
export class Access {
  readonly #games: Games;
  readonly #classes: Classes;
  readonly #libraries: Libraries;
  readonly #guesses: RateLimit;
  readonly #newGames: RateLimit;
  readonly #newStudents: RateLimit;
  readonly #requests: RateLimit;
  readonly #ownMoves: Allowances;
  readonly #labRuns = new Allowances(1 / SENDING.everySeconds, SENDING.burst);

  constructor(games: Games, classes: Classes, libraries: Libraries, { limits }: Services) {
    const { guessRate, guessBurst, createRate, createBurst, messageRate, messageBurst } = limits;
    this.#games = games;
    this.#classes = classes;
    this.#libraries = libraries;
    this.#guesses = new RateLimit(
      guessRate,
      guessBurst,
      "unknown ids and codes from this address",
      "--guess-rate",
    );
    // New games and new students are counted apart, so that a flood of games cannot keep a room from joining its
    // class.
    this.#newGames = new RateLimit(createRate, createBurst, "new games from this address", "--create-rate");
    this.#newStudents = new RateLimit(
      createRate,
      createBurst,
      "new students from this address",
      "--create-rate",
    );
    this.#requests = new RateLimit(messageRate, messageBurst, "requests with this token", "--message-rate");
    this.#ownMoves = new Allowances(
      TOKENS_WORTH_AN_ADDRESS * messageRate,
      TOKENS_WORTH_AN_ADDRESS * messageBurst,
    );
  }

  async game(id: string, caller: Caller): Promise<GameAccess> {
    const game = await this.#games.open(id);
    const role = game && caller.tokenHash ? game.roleOf(caller.tokenHash) : null;
    if (!role) await this.#slowGuessers(caller, game !== null);
    if (!game) throw noSuchGame();
    return { game, role };
  }

  /** The game, for its owner or its student. */
  async playersGame(id: string, caller: Caller): Promise<GameAccess & { tokenHash: string }> {
    const { game, role } = await this.game(id, caller);
    if (!role || !caller.tokenHash) throw new Refusal("forbidden", "That needs the player's token.");
    this.allowRequest(caller.tokenHash);
    await this.slowOwnMoves(caller, game);
    return { game, role, tokenHash: caller.tokenHash };
  }

  async ownersGame(id: string, caller: Caller): Promise<LiveGame> {
    const { game, role } = await this.playersGame(id, caller);
    if (role !== "owner") throw new Refusal("forbidden", "Only the class's host can do that with this game.");
    return game;
  }

  async class(code: string, caller: Caller): Promise<Membership> {
    const liveClass = await this.#classes.open(code);
    const { tokenHash } = caller;
    if (liveClass && tokenHash) {
      if (liveClass.isHost(tokenHash)) return { liveClass, role: "host" };
      const student = liveClass.studentWith(tokenHash);
      if (student) return { liveClass, role: "student", student };
    }
    await this.#slowGuessers(caller, liveClass !== null);
    if (!liveClass) throw noSuchClass();
    return { liveClass, role: "projector" };
  }

  async hostsClass(code: string, caller: Caller): Promise<LiveClass> {
    const { liveClass, role } = await this.class(code, caller);
    if (role !== "host") throw new Refusal("forbidden", "That needs the host's token.");
    return liveClass;
  }

  /** The class, for its host or for whoever has the instructor key. */
  async teachersClass(code: string, caller: Caller): Promise<LiveClass> {
    const { liveClass, role } = await this.class(code, caller);
    if (role === "host" || caller.instructor) return liveClass;
    throw new Refusal(
      "forbidden",
      "Only the class's host or an instructor can put something on its projector.",
    );
  }

  /** The class, for the checker of the seat that has this sending key. */
  async sendersClass(code: string, key: string, caller: Caller): Promise<LiveClass> {
    const { liveClass } = await this.class(code, caller);
    await liveClass.journal.refresh();
    if (this.#labRuns.tryTake(senderWith(liveClass.context, key).id)) return liveClass;
    const limit = `${SENDING.burst} at once, and then one every ${SENDING.everySeconds} seconds`;
    throw new Refusal("rate_limited", `Results are coming too often: a seat may send ${limit}.`);
  }

  async studentsClass(code: string, caller: Caller): Promise<{ liveClass: LiveClass; student: Student }> {
    const { liveClass, student } = await this.class(code, caller);
    if (!student) throw new Refusal("forbidden", "That needs the token of a student in this class.");
    this.allowRequest(student.tokenHash);
    return { liveClass, student };
  }

  /** Whether the caller has the key, or a host token to this class that was got with the key. */
  speaksForInstructor({ instructor, tokenHash }: Caller, liveClass?: LiveClass | null): boolean {
    if (instructor) return true;
    return (
      tokenHash !== undefined &&
      liveClass?.isHost(tokenHash) === true &&
      tokenHash !== liveClass.context.keylessHost
    );
  }

  /** The maps and lessons that the caller may name. Starting a class without the key must not open `--maps`. */
  mapsFor(caller: Caller, liveClass?: LiveClass | null): MapSources {
    return this.speaksForInstructor(caller, liveClass) ? this.#libraries.all : this.#libraries.bundled;
  }

  /**
   * Counts a request against its token, over HTTP and sockets alike, so that a new connection brings no new allowance.
   */
  allowRequest(tokenHash: string): void {
    this.#requests.take(tokenHash);
  }

  /**
   * Each new game brings a token, and with it an allowance, so one loop over many games could fill the server. Past the
   * address's share a move waits: refusing it would cost nearly as much as making it. A class's games never wait.
   */
  slowOwnMoves({ address, instructor }: Caller, game: LiveGame): Promise<void> | undefined {
    const free = instructor || game.history.origin.class || this.#ownMoves.tryTake(address);
    return free ? undefined : sleep(DELAY_MS);
  }

  /** Takes from the caller's allowance of new games, for a game that is large. */
  chargeFor({ address, instructor }: Caller): Charge {
    return (games) => {
      if (!instructor && games > 0) this.#newGames.take(address, games);
    };
  }

  /** Counts one game before any work is done for it. Its size is charged when it is stored, and known. */
  async allowNewGame(caller: Caller): Promise<Charge> {
    const charge = this.chargeFor(caller);
    charge(1);
    if (!caller.instructor) await this.#games.checkRoom();
    return charge;
  }

  allowNewClass(caller: Caller): void {
    this.chargeFor(caller)(GAMES_WORTH_A_CLASS);
  }

  /** Counted afresh whenever the host removes students, or a flood that was cleared would still keep the room out. */
  allowNewStudent(caller: Caller, { code, context }: LiveClass): void {
    if (!caller.instructor) this.#newStudents.take(`${caller.address} ${code} ${context.removals}`);
  }

  /**
   * An address that keeps naming what does not exist waits for every answer, right or wrong, since a quick answer
   * would itself mark a right guess. A class behind the same address is slowed by a moment, and never shut out.
   */
  async #slowGuessers({ address, instructor }: Caller, found: boolean): Promise<void> {
    if (instructor) return;
    if (this.#guesses.isSpent(address)) await sleep(DELAY_MS);
    if (!found) this.#guesses.take(address);
  }
}
