import { Refusal } from "../../base/errors.ts";
import { statePath } from "../../engine/state-path.ts";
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
  #snapshot: ClassSnapshot;
  #folded = 0;
  readonly #uncounted = new Map<string, string>();

  constructor(snapshot: ClassSnapshot, records: ClassRecord[], now: number) {
    this.#snapshot = snapshot;
    this.#records = records;
    this.now = now;
  }

  /** Lacks the votes of this batch until they are counted. */
  get context(): ClassContext {
    if (this.#snapshot.matches("absent")) throw noSuchClass();
    return this.#snapshot.context;
  }

  /** Refuses a fact that the machine's present state has no place for. */
  check(record: ClassRecord): void {
    if (this.#snapshot.matches("absent")) throw noSuchClass();
    if (this.#snapshot.can(record)) return;
    throw new Refusal(
      "not_playing",
      `That cannot be done while the class is in "${statePath(this.#snapshot.value)}".`,
    );
  }

  record(record: ClassRecord): void {
    this.check(record);
    this.#records.push(record);
    if (record.type !== "voted") this.countVotes();
    else for (const [student, choice] of record.votes) this.#uncounted.set(student, choice);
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
}
