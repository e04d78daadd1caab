import { setImmediate as nextTurn } from "node:timers/promises";
import { DEFAULT_VOTE_SECONDS } from "../../shared/class-limits.ts";
import type { ClassAccess, ClassList, NewRound, NewRoundBody } from "../../shared/classroom.ts";
import { BadMap } from "../base/errors.ts";
import { hashToken, newClassCode, newToken } from "../base/secrets.ts";
import { GAMES } from "../games/index.ts";
import { judgeMap } from "../games/maps.ts";
import { type MapSources, TOO_CROWDED } from "../library/map-sources.ts";
import { newEntry, START } from "../log/log.ts";
import { fromStore, type Services } from "../log/services.ts";
import { StreamCache } from "../log/stream-cache.ts";
import type { Games } from "../play/games.ts";
import { LiveClass } from "./live-class.ts";
import { fold, NO_CLASS } from "./machine.ts";
import { endRound, startRound } from "./rounds.ts";
import { allRounds, type ClassRecord, nextRoundNumber } from "./state.ts";
import { leniencyWarning, warningFor } from "./warnings.ts";

/** A code as it is stored, however it was typed. */
export function canonicalCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/** Every class in the store, whether or not it is in memory. */
export class Classes {
  readonly #games: Games;
  readonly #maps: MapSources;
  readonly #services: Services;
  readonly #cache: StreamCache<LiveClass>;

  constructor(games: Games, maps: MapSources, services: Services) {
    this.#games = games;
    this.#maps = maps;
    this.#services = services;
    this.#cache = new StreamCache((code) => new LiveClass(code, games, maps, services), services);
    services.metrics.gauge("classes", "Classes in memory", () => this.#cache.values().length);
  }

  async open(typed: string): Promise<LiveClass | null> {
    const code = canonicalCode(typed);
    return /^[A-Z0-9]{6}$/.test(code) ? this.#cache.open(code) : null;
  }

  async create(): Promise<ClassAccess> {
    const { log, now } = this.#services;
    const token = newToken();
    const created: ClassRecord = {
      type: "created",
      time: now(),
      secret: newToken(),
      hostHash: hashToken(token),
    };
    for (;;) {
      const code = newClassCode();
      if (await fromStore(log.append(`class:${code}`, START, newEntry([created], now())), this.#services)) {
        return { code, token };
      }
    }
  }

  /** Newest first. Reads the log directly, so that old classes and their games are not brought to life. */
  async list(): Promise<ClassList> {
    const { log } = this.#services;
    const classes: ClassList["classes"] = [];
    for (const stream of await fromStore(log.list("class"), this.#services)) {
      const entries = (await fromStore(log.read(stream, START), this.#services)) ?? [];
      const records = entries.flatMap((entry): ClassRecord[] => JSON.parse(entry.body));
      const { createdAt, students, settings } = fold(
        NO_CLASS,
        records.filter(({ type }) => /^(created|student|settings)/.test(type)),
      ).context;
      if (createdAt)
        classes.push({
          code: stream.slice("class:".length),
          title: settings.title,
          createdAt,
          students: students.size,
        });
      await nextTurn();
    }
    return { classes: classes.sort((a, b) => b.createdAt - a.createdAt) };
  }

  /** A bad map starts no round, except in a demo, where watching it fail is the lesson. */
  async startRound(liveClass: LiveClass, request: NewRoundBody): Promise<NewRound> {
    const { mode, kind, map, shots, shuffle = mode !== "demo", voteSeconds = DEFAULT_VOTE_SECONDS } = request;
    const { file, bundled } = await this.#maps.load(kind, map, {
      shots,
      rules: request.rules,
      strict: request.strict,
      listing: true,
      withOwn: true,
    });
    const { map: valid, error } = judgeMap(kind, file);
    if (error && (mode !== "demo" || error.code === "not_found")) throw new BadMap(error);
    const dealt = shuffle && GAMES[kind].deal !== undefined && valid !== undefined;
    if (dealt && !(await this.#maps.canDeal(kind, valid))) throw new BadMap(TOO_CROWDED);
    const roomFile = dealt && mode !== "race" ? await this.#maps.dealOnce(kind, valid, true) : file;
    if (valid && !roomFile.map) throw new BadMap(TOO_CROWDED);

    const rulesWarning = valid ? await this.#maps.rulesWarning(kind, valid) : null;

    const round = nextRoundNumber(liveClass.context);
    const link = { code: liveClass.code, round, echo: mode === "demo" };
    const view =
      mode === "race" ? null : await this.#games.create(kind, roomFile, { tokenHash: null, class: link });
    const leniency = valid ? leniencyWarning(file) : null;
    const secrecy = valid && warningFor(kind, mode, { bundled, dealt });
    const warning = [rulesWarning, secrecy, leniency].filter(Boolean).join(" ") || null;
    const plan = {
      mode,
      kind,
      map: view ? null : (valid ?? null),
      mapName: "name" in map ? map.name : null,
      dealt,
      game: view?.game ?? null,
      covered: mode === "race" && !dealt,
      voteSeconds: mode === "crowd" ? voteSeconds : null,
      warning,
      lenient: leniency !== null,
    };
    await liveClass.decide((draft) => startRound(draft, round, plan));
    if (view?.error) throw new BadMap(view.error, { id: view.game, state: view.state, round });
    return { round, ...(warning && { warning }) };
  }

  /** Its games go first, so that after a failure the class is still there to be deleted again. */
  async remove(liveClass: LiveClass): Promise<void> {
    await liveClass.conductor.settled();
    await liveClass.decide(endRound);
    const rounds = allRounds(liveClass.context);
    const ids = rounds.flatMap(({ game, earlierGames, seats }) => [
      ...earlierGames,
      ...seats.values(),
      ...(game ? [game] : []),
    ]);
    await Promise.all(ids.map((id) => this.#games.remove(id)));
    await fromStore(this.#services.log.remove(`class:${liveClass.code}`), this.#services);
    await this.noticeRemoval(liveClass.code);
  }

  noticeRemoval(code: string): Promise<void> {
    return this.#cache.noticeRemoval(code);
  }

  close(): void {
    this.#cache.close();
  }
}
