import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassRecord } from "./facts/index.ts";
import { type ClassSnapshot, fold } from "./machine.ts";
import type { ClassContext } from "./state/context.ts";

export function noSuchClass(): Refusal {
  return new Refusal("not_found", "There is no class with that code.");
}

/** A class as a batch of decisions leaves it, before any of them is stored. */
export class ClassDraft {
  readonly now: number;
  readonly #records: ClassRecord[];
  readonly #findGame: (id: string) => GameHistory | undefined;
  #snapshot: ClassSnapshot;
  /** How many of the records are in the snapshot. The rest are votes, which are cheaper to fold together. */
  #folded = 0;
  readonly #uncounted = new Map<string, string>();

  constructor(
    snapshot: ClassSnapshot,
    records: ClassRecord[],
    now: number,
    findGame: (id: string) => GameHistory | undefined,
  ) {
    this.#snapshot = snapshot;
    this.#records = records;
    this.now = now;
    this.#findGame = findGame;
  }

  /** Lacks the votes of this batch until they are counted. */
  get snapshot(): ClassSnapshot {
    if (this.#snapshot.hasTag("absent")) throw noSuchClass();
    return this.#snapshot;
  }

  get context(): ClassContext {
    return this.snapshot.context;
  }

  /** The game that the whole room watches, unless it was deleted or this server has yet to open it. */
  get game(): GameHistory | undefined {
    const id = this.context.round?.game;
    return id ? this.#findGame(id) : undefined;
  }

  record(record: ClassRecord): void {
    if (this.#snapshot.hasTag("absent")) throw noSuchClass();
    this.#records.push(record);
    if (record.type === "voted") this.#noteVotes(record);
    else this.countVotes();
  }

  /** The student's answer to the open ballot since it was last asked, this batch's votes included. */
  choiceOf(student: string): string | undefined {
    const { ballot } = this.context;
    return this.#uncounted.get(student) ?? (ballot?.fresh ?? ballot?.votes)?.get(student);
  }

  countVotes(): void {
    this.#uncounted.clear();
    this.#snapshot = fold(this.#snapshot, this.#records.slice(this.#folded));
    this.#folded = this.#records.length;
  }

  /** Returns a function that puts the draft back as it is now, once the later records have been taken away. */
  savepoint(): () => void {
    const [snapshot, folded] = [this.#snapshot, this.#folded];
    return () => {
      [this.#snapshot, this.#folded] = [snapshot, folded];
      this.#uncounted.clear();
      for (const record of this.#records.slice(folded)) if (record.type === "voted") this.#noteVotes(record);
    };
  }

  #noteVotes({ votes }: ClassRecord & { type: "voted" }): void {
    for (const [student, choice] of votes) this.#uncounted.set(student, choice);
  }
}
