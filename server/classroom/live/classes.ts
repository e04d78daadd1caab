import type { ClassAccess, ClassList, NewRound, NewRoundBody } from "../../../shared/class-http.ts";
import { CLASS_CODE_LENGTH } from "../../../shared/class-limits.ts";
import { BadMap } from "../../base/errors.ts";
import { hashToken, newCode, newToken } from "../../base/secrets.ts";
import type { MapSources } from "../../library/map-sources.ts";
import { newEntry, START } from "../../log/log.ts";
import { fromStore, type Services } from "../../log/services.ts";
import { StreamCache } from "../../log/stream-cache.ts";
import type { Games } from "../../play/games.ts";
import type { ClassRecord } from "../core/facts/index.ts";
import { nextRoundNumber } from "../core/state/context.ts";
import { prepareRound } from "../rounds/round-plan.ts";
import { startRound } from "../rounds/rounds.ts";
import { lastSettings, listClasses, noteNewest } from "./class-list.ts";
import { LiveClass } from "./live-class.ts";

/** A code as it is stored, however it was typed. */
export function canonicalCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/** Every class in the store, whether or not it is in memory. */
export class Classes {
  readonly #games: Games;
  readonly #services: Services;
  readonly #cache: StreamCache<LiveClass>;

  /** `maps` is for carrying out lessons, which hold their own copies of any map that is not bundled. */
  constructor(games: Games, maps: MapSources, services: Services) {
    this.#games = games;
    this.#services = services;
    this.#cache = new StreamCache((code) => new LiveClass(code, games, maps, services), services);
    services.metrics.gauge("classes", "Classes in memory", () => this.#cache.values().length);
  }

  async open(typed: string): Promise<LiveClass | null> {
    const code = canonicalCode(typed);
    return /^[A-Z0-9]{6}$/.test(code) ? this.#cache.open(code) : null;
  }

  /** Gives a class that is in memory at once, with no promise, because every move of its games asks for it. */
  find(code: string): LiveClass | Promise<LiveClass | null> {
    return this.#cache.atHand(code) ?? this.open(code);
  }

  async create({ keyless }: { keyless: boolean }): Promise<ClassAccess> {
    const { log, now } = this.#services;
    const token = newToken();
    const created: ClassRecord = {
      type: "created",
      time: now(),
      secret: newToken(),
      hostHash: hashToken(token),
      ...(keyless && { keyless }),
    };
    const records: ClassRecord[] = [created];
    const last = await lastSettings(this.#services);
    if (last) {
      const { typedNames, askNumber, baseUrl, chosenAmong } = last;
      // A new class takes the last one's two switches, which reveal nothing. It takes the chosen address only for a
      // caller with the instructor key.
      const changes = { typedNames, askNumber, baseUrl: keyless ? null : baseUrl };
      if (Object.values(changes).some(Boolean))
        records.push({ type: "settings_changed", changes, chosenAmong });
    }
    for (;;) {
      const code = newCode(CLASS_CODE_LENGTH);
      if (await fromStore(log.append(`class:${code}`, START, newEntry(records, now())), this.#services)) {
        await noteNewest(code, this.#services);
        return { code, token };
      }
    }
  }

  list(): Promise<ClassList> {
    return listClasses(this.#services);
  }

  async startRound(liveClass: LiveClass, request: NewRoundBody, maps: MapSources): Promise<NewRound> {
    const { plan, roomFile } = await prepareRound(maps, request, "host");
    const { mode, kind, warning } = plan;
    const round = nextRoundNumber(liveClass.context);
    const link = { code: liveClass.code, round, echo: mode === "demo" };
    const view = roomFile && (await this.#games.create(kind, roomFile, { tokenHash: null, class: link }));
    await liveClass.decide((draft) => startRound(draft, round, { ...plan, game: view?.game ?? null }));
    if (view?.error) throw new BadMap(view.error, { id: view.game, state: view.state, round });
    return { round, ...(warning && { warning }) };
  }

  /** Whether the store holds such a class and it cannot be opened. */
  async isDamaged(typed: string): Promise<boolean> {
    if (await this.open(typed).catch(() => null)) return false;
    const first = await fromStore(
      this.#services.log.read(`class:${canonicalCode(typed)}`, START, 1),
      this.#services,
    );
    return first?.length === 1;
  }

  /** Its games go with it. Nothing is stored first, so this works on a full store and on a damaged class. */
  async remove(typed: string): Promise<void> {
    const code = canonicalCode(typed);
    await fromStore(this.#services.log.remove(`class:${code}`), this.#services);
    await this.#cache.noticeRemoval(code);
  }

  close(): void {
    this.#cache.close();
  }
}
