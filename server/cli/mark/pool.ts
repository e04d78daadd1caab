import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { type Job, type Marked, unmarked } from "./mark-one.ts";

const MOST_MINUTES = 10;
const WORKER = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);

async function inWorker(job: Job): Promise<Marked> {
  const worker = fork(WORKER, { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  let marked: Marked | undefined;
  worker.once("message", (answer: Marked) => {
    marked = answer;
  });
  const timer = setTimeout(() => {
    marked = unmarked(job, "never ends", `It had not finished its checks after ${MOST_MINUTES} minutes.`);
    worker.kill();
  }, MOST_MINUTES * 60_000);
  worker.send(job);
  await once(worker, "close").finally(() => clearTimeout(timer));
  return marked ?? unmarked(job, "not marked", "The process that was marking it was ended.");
}

/** Marks as many at a time as the machine has cores. */
export async function markAll(
  jobs: readonly Job[],
  onMarked: (index: number, marked: Marked) => void,
): Promise<void> {
  const waiting = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, job] of waiting) onMarked(index, await inWorker(job));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
