import { Refusal } from "../base/errors.ts";
import { pace } from "../base/pace.ts";
import { type Head, newEntry, START, type Stream } from "./log.ts";
import { fromStore, type Services, toRefusal } from "./services.ts";

/** The in-memory copy of one stream. */
export interface Replica<Stored, Draft> {
  /** Fetches whatever else the decisions of a batch depend on. */
  prepare?(): Promise<void> | undefined;
  /** Scratch state for a batch of decisions, which push what they decide onto `records`. */
  draft(records: Stored[]): Draft;
  /** Returns a function that puts the draft back as it is now. The journal calls it once it has cut `records` back. */
  savepoint(draft: Draft): () => void;
  /** Takes in records that are now stored, and that bring the stream to `head`. */
  adopt(records: Stored[], head: Head): void;
  /** Reads the stream afresh, at first or because it is not what it was, and resolves with the head reached. */
  load(): Promise<Head>;
}

interface Job<Draft> {
  decide(draft: Draft): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** These keep one turn of the event loop short. */
const MOST_JOBS_IN_A_BATCH = 500;
const LONGEST_BATCH_MS = 20;
const MOST_ATTEMPTS = 100;

function decideNothing(): void {}

/**
 * The one way that a game or a class changes: decide on a draft, append at the expected position, then adopt.
 * Whoever loses the append catches up and decides again. All waiting decisions share one append.
 */
export class Journal<Stored extends object, Draft> {
  readonly #stream: Stream;
  readonly #replica: Replica<Stored, Draft>;
  readonly #services: Services;
  readonly #jobs: Job<Draft>[] = [];
  #head: Head = START;
  #unwatch: (() => void) | undefined;
  /** Set until the first read, and after any failure: an append whose answer was lost may have been stored. */
  #doubtful = true;
  /** The last stamp that a notification spoke of. */
  #announced: string | undefined;
  #working = false;
  #loading = false;

  constructor(stream: Stream, replica: Replica<Stored, Draft>, services: Services) {
    this.#stream = stream;
    this.#replica = replica;
    this.#services = services;
  }

  get busy(): boolean {
    return this.#working;
  }

  /** Runs `decide`, perhaps more than once, and resolves with its last result once what it recorded is stored. */
  submit<Result>(decide: (draft: Draft) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#jobs.push({ decide, resolve, reject });
      this.#wake();
    });
  }

  /** Whether the replica is known to hold all that is stored, without asking the store. */
  get current(): boolean {
    return !(this.#doubtful || this.#loading || this.#services.log.shared);
  }

  /** Resolves once the replica holds all that was stored before the call. */
  async refresh(): Promise<void> {
    if (!this.current) await this.submit(decideNothing);
  }

  /** Follows other servers' appends from now on. */
  follow(): void {
    this.#unwatch = this.#services.log.watch(this.#stream, (stamp) => this.notice(stamp));
  }

  /** Hears that the stream may have changed. */
  notice(stamp?: string): void {
    if (stamp === undefined) this.#doubtful = true;
    else this.#announced = stamp;
    this.#wake();
  }

  close(): void {
    this.#unwatch?.();
  }

  get #behind(): boolean {
    return this.#doubtful || (this.#announced !== undefined && this.#announced !== this.#head.stamp);
  }

  #wake(): void {
    if (this.#working) return;
    this.#working = true;
    void this.#work();
  }

  async #work(): Promise<void> {
    while (this.#jobs.length > 0 || this.#behind) {
      // Never at once, so that the rest of the messages in the same read join the batch.
      await pace();
      const batch = this.#jobs.splice(0, MOST_JOBS_IN_A_BATCH);
      try {
        for (const settle of await this.#run(batch)) settle();
      } catch (error) {
        this.#doubtful = true;
        const refusal = toRefusal(error, this.#services);
        // The jobs that wait behind a failed batch are refused too. Otherwise they would run out of order.
        for (const job of [...batch, ...this.#jobs.splice(0)]) job.reject(refusal);
        break;
      }
    }
    this.#announced = undefined;
    this.#working = false;
  }

  async #run(batch: Job<Draft>[]): Promise<(() => void)[]> {
    let current = this.#behind || !this.#services.log.shared;
    if (this.#behind) await this.#catchUp();
    if (batch.length === 0) return [];

    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      if (batch.some((job) => job.decide !== decideNothing)) await this.#replica.prepare?.();
      const records: Stored[] = [];
      const draft = this.#replica.draft(records);
      const outcomes = this.#decide(batch, draft, records);
      if (records.length > 0 ? await this.#append(records) : current) return outcomes;
      // A batch that stores nothing cannot fail on an outdated copy, so the copy is checked by reading the stream.
      const changed = await this.#catchUp();
      if (records.length === 0 && !changed) return outcomes;
      current = true;
    }
    throw new Refusal("unavailable", "Too many servers are writing to this at once. Try again.");
  }

  /** Jobs that do not fit in the time slice are taken out of `batch`, and go first in the next one. */
  #decide(batch: Job<Draft>[], draft: Draft, records: Stored[]): (() => void)[] {
    const deadline = performance.now() + LONGEST_BATCH_MS;
    const outcomes: (() => void)[] = [];
    for (const job of batch) {
      outcomes.push(this.#attempt(job, draft, records));
      if (performance.now() > deadline) this.#jobs.unshift(...batch.splice(outcomes.length));
    }
    return outcomes;
  }

  /** A decision that throws leaves nothing behind, however far it had got. */
  #attempt(job: Job<Draft>, draft: Draft, records: Stored[]): () => void {
    const decided = records.length;
    const restore = this.#replica.savepoint(draft);
    try {
      const result = job.decide(draft);
      return () => job.resolve(result);
    } catch (error) {
      records.length = decided;
      restore();
      return () => job.reject(error);
    }
  }

  async #append(records: Stored[]): Promise<boolean> {
    const { log, metrics, now } = this.#services;
    const entry = newEntry(records, now());
    const started = performance.now();
    if (!(await fromStore(log.append(this.#stream, this.#head, entry), this.#services))) return false;
    metrics.commitTime.observe((performance.now() - started) / 1000);
    // One commit may wake thousands of journals at once, so they take turns.
    await pace();
    this.#advance({ position: this.#head.position + 1, stamp: entry.stamp }, records);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    this.#doubtful = false;
    this.#announced = undefined;
    const { log } = this.#services;
    const newer =
      this.#head.position === 0 ? null : await fromStore(log.read(this.#stream, this.#head), this.#services);
    const last = newer?.at(-1);
    if (newer && last) {
      const records = newer.flatMap((entry): Stored[] => JSON.parse(entry.body));
      this.#advance({ position: this.#head.position + newer.length, stamp: last.stamp }, records);
    } else if (!newer) {
      this.#head = START;
      this.#loading = true;
      this.#head = await this.#replica.load().finally(() => {
        this.#loading = false;
      });
    }
    return newer?.length !== 0;
  }

  /** If the replica throws halfway, the head is left at the start, so that it is next loaded afresh. */
  #advance(head: Head, records: Stored[]): void {
    this.#head = START;
    this.#replica.adopt(records, head);
    this.#head = head;
  }
}
