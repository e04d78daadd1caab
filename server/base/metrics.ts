import { Counter, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

export class Metrics {
  readonly registry = new Registry();
  readonly transitions = this.#counter("transitions_total", "Transitions stored or followed by this server");
  readonly slowReaders = this.#counter("slow_readers_skipped_total", "Times a slow reader was skipped ahead");
  readonly socketWrites = this.#counter("fanout_writes_total", "Socket writes made by broadcasts");
  readonly commitTime = this.#histogram("commit_seconds", "Time to append to the log");
  readonly fanoutTime = this.#histogram("fanout_seconds", "Time for one broadcast to reach its last socket");

  /** A gauge that is read when it is scraped. With `label`, `read` gives a value for each of the label's values. */
  gauge(name: string, help: string, read: () => number | Record<string, number>, label?: string): void {
    new Gauge({
      ...this.#describe(name, help),
      labelNames: label ? [label] : [],
      collect() {
        const reading = read();
        if (typeof reading === "number") this.set(reading);
        else for (const [key, value] of Object.entries(reading)) this.labels(key).set(value);
      },
    });
  }

  #describe(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `crowsnest_${name}`, help, registers: [this.registry] };
  }

  #counter(name: string, help: string): Counter {
    return new Counter(this.#describe(name, help));
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ ...this.#describe(name, help), buckets: SECONDS });
  }
}
