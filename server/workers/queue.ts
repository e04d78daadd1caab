/** Runs a few jobs at a time, and takes its lines in turn, so that a long line holds up nobody in another. */
export class FairQueue {
  readonly #atOnce: number;
  /** The line to be served next is the first. */
  readonly #lines = new Map<string, (() => void)[]>();
  readonly #counts = new Map<string, number>();
  #running = 0;

  constructor(atOnce: number) {
    this.#atOnce = atOnce;
  }

  /** How many of a line's jobs are waiting or running. */
  lengthOf(line: string): number {
    return this.#counts.get(line) ?? 0;
  }

  async run<Result>(line: string, job: () => Promise<Result>): Promise<Result> {
    this.#counts.set(line, this.lengthOf(line) + 1);
    await new Promise<void>((start) => {
      this.#lines.set(line, [...(this.#lines.get(line) ?? []), start]);
      this.#startNext();
    });
    try {
      return await job();
    } finally {
      if (this.lengthOf(line) === 1) this.#counts.delete(line);
      else this.#counts.set(line, this.lengthOf(line) - 1);
      this.#running--;
      this.#startNext();
    }
  }

  #startNext(): void {
    const [next] = this.#lines;
    if (!next || this.#running >= this.#atOnce) return;
    const [line, [start, ...rest]] = next;
    this.#lines.delete(line);
    if (rest.length > 0) this.#lines.set(line, rest);
    this.#running++;
    start?.();
  }
}
