import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { Refusal } from "../base/errors.ts";
import { packagePath } from "../base/package-root.ts";
import { FairQueue } from "./queue.ts";
import type * as tasks from "./tasks.ts";

type Tasks = typeof tasks;

export const MOST_WAITING_TASKS = 256;
const IDLE_MS = 60_000;
const CLOSE_MS = 2000;

function newLane(maxThreads: number): { pool: Piscina; queue: FairQueue } {
  const pool = new Piscina({
    filename: packagePath("dist", "server", "workers", "tasks.js"),
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    closeTimeout: CLOSE_MS,
    // Only Linux lowers one thread's priority; elsewhere the whole server would go down with it.
    niceIncrement: process.platform === "linux" ? 5 : 0,
  });
  // A failed task rejects its own promise. The pool also emits an error, which would end the process if nothing
  // listened.
  return { pool: pool.on("error", () => {}), queue: new FairQueue(maxThreads) };
}

/** Runs the workshop's searches off the thread that runs the games. Threads start on demand. */
export class Workers {
  readonly #open = newLane(Math.min(4, Math.max(1, availableParallelism() - 1)));
  readonly #reserved = newLane(1);
  readonly #files = newLane(1);

  /**
   * Instructors and hosts use the `reserved` threads, so that the rest of the room cannot crowd them out. Within
   * each, every task and `asker` has a line of its own.
   */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    reserved: boolean,
    asker = "",
  ): Promise<ReturnType<Tasks[Name]>> {
    const { pool, queue } = reserved ? this.#reserved : this.#open;
    const line = `${name} ${asker}`;
    if (queue.lengthOf(line) >= MOST_WAITING_TASKS) {
      throw new Refusal(
        "unavailable",
        `The map workshop has its limit of ${MOST_WAITING_TASKS} tasks waiting. Try again in a moment.`,
      );
    }
    return queue.run(line, () => pool.run(input, { name }));
  }

  /** On a thread of its own: a term's takes seconds, and no round should wait that long for its deal. */
  workbook(tables: Parameters<Tasks["workbook"]>[0]): ReturnType<Tasks["workbook"]> {
    const transferList = tables.flatMap(({ batches }) => batches.map(({ buffer }) => buffer));
    return this.#files.pool.run(tables, { name: "workbook", transferList });
  }

  /** Tasks get a moment to finish, because ending a thread while it loads its modules can abort the process. */
  async close(): Promise<void> {
    await Promise.all([this.#open, this.#reserved, this.#files].map(({ pool }) => pool.close()));
  }
}
