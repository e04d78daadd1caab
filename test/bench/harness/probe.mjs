// Loaded into every measured server with `node --import`, so that the product needs no hook for the benchmark.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

let snapshotsEncoded = 0;
let delays = null;

const questions = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async memory() {
    // Native objects are freed only after the collection that found them dead.
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await sleep(50);
    }
    const { rss, heapUsed, external } = process.memoryUsage();
    return { rss, heap: heapUsed + external };
  },
  async watchPauses() {
    delays = monitorEventLoopDelay({ resolution: 2 });
    delays.enable();
    // Its first tick only starts the count.
    await sleep(10);
  },
  async longestPause() {
    await sleep(10);
    delays.disable();
    return delays.max / 1e6;
  },
  countSnapshots() {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (value?.type === "snapshot") snapshotsEncoded++;
      return stringify(value, ...rest);
    };
  },
  snapshotsEncoded: () => snapshotsEncoded,
};

if (isMainThread) {
  process.on("message", async (question) => process.send({ answer: await questions[question]() }));
  // However the benchmark ends, its servers end with it.
  process.on("disconnect", () => process.exit(1));
}
