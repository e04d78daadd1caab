import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { ROOT, serve } from "../../support/server.ts";
import { STORES } from "../../support/stores.ts";
import { walks } from "../../support/wander/actions.ts";
import { rehearsed, wander } from "../../support/wander/model.ts";

// For a long run: WALKS=400 SEED=7 npm test -- wander
const WALKS = Number(process.env.WALKS ?? 5);
const SEED = Number(process.env.SEED ?? 1);
const LONGEST = 40;

/** `count` servers on one store, with every write counted. */
async function siteOf(open, count) {
  let writes = 0;
  async function start() {
    const log = await open();
    const append = log.append.bind(log);
    log.append = async (...args) => (await append(...args)) && ++writes > 0;
    const limits = { createBurst: 1e6, messageBurst: 1e6 };
    return serve({ log, limits, instructorKey: "a key for every server" });
  }
  const servers = [];
  while (servers.length < count) servers.push(await start());
  return {
    writes: () => writes,
    server: (n) => servers[n % count],
    async restart(n) {
      await servers[n % count].stop();
      servers[n % count] = await start();
    },
  };
}

for (const [store, servers, share] of [
  ["sqlite", 1, 1],
  ["redis", 2, 0.25],
]) {
  describe.skipIf(store === "redis" && lacks("redis"))(`${servers} on ${store}`, () => {
    test.for(["battleship", "pirates"])(
      "the six rules hold on any path through the %s lecture",
      { timeout: 120_000 + WALKS * 10_000 },
      async (kind) => {
        skipIfQuick();
        const site = await siteOf(await STORES[store](), servers);
        const text = readFileSync(join(ROOT, "maps/lessons", `${kind}.yaml`), "utf8");
        const lesson = await rehearsed(site.server(0), kind, text);
        await fc.assert(
          fc.asyncProperty(walks(LONGEST), (actions) => wander(site, lesson, actions)),
          { seed: SEED, numRuns: Math.ceil(WALKS * share), timeout: 60_000 },
        );
      },
    );
  });
}
