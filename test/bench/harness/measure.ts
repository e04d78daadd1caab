import { setTimeout as sleep } from "node:timers/promises";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const count = (number) => number.toLocaleString("en");

/** By nearest rank, so the 99th percentile of under 100 values is the largest. */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export const spread = (times) => ({ "median ms": quantile(times, 0.5), "p99 ms": quantile(times, 0.99) });

export const atMost = (name, measured, limit) => ({
  name,
  measured,
  goal: `<= ${limit}`,
  met: measured <= limit,
});
export const under = (name, measured, limit) => ({
  name,
  measured,
  goal: `< ${limit}`,
  met: measured < limit,
});
export const atLeast = (name, measured, limit) => ({
  name,
  measured,
  goal: `>= ${limit}`,
  met: measured >= limit,
});

/** Runs `task(index)` `total` times, `width` at a time. */
export async function inParallel(total, width, task) {
  let next = 0;
  const worker = async () => {
    while (next < total) await task(next++);
  };
  await Promise.all(Array.from({ length: Math.min(total, width) }, worker));
}

/** Calls `act` on each actor once a second, spread evenly over the second, however slow the answers are. */
export async function eachSecond(actors, seconds, act) {
  const started = performance.now();
  const results = [];
  for (let turn = 0; turn < actors.length * seconds; turn++) {
    const wait = started + (turn * 1000) / actors.length - performance.now();
    if (wait > 0) await sleep(wait);
    results.push(act(actors[turn % actors.length]));
  }
  return Promise.all(results);
}

/** How long `work` takes, and the longest that the server's event loop stands still meanwhile. */
export async function timed(server, work) {
  await server.ask("watchPauses");
  const started = performance.now();
  await work();
  return { ms: performance.now() - started, "pause ms": await server.ask("longestPause") };
}

/** The microseconds of processor time, user and system, that the servers spend while `work` runs. */
export async function cpuDuring(servers, work) {
  const read = async () => sum(await Promise.all(servers.map((server) => server.ask("cpu"))));
  const before = await read();
  await work();
  return (await read()) - before;
}

/**
 * Gives each show a slice of `moves` moves in turn, so that the machine's drift falls on all alike. Each round starts
 * with another show, and the first `warmUp` rounds are not counted. A move is `burst` commands in one write.
 */
export async function takeTurns(shows, { rounds, warmUp, moves, burst = 1 }) {
  const tallies = shows.map((show) => ({ show, cpu: 0, deliveries: 0, times: [] }));
  for (let turn = 0; turn < (warmUp + rounds) * shows.length; turn++) {
    const round = Math.floor(turn / shows.length);
    const tally = tallies[(turn + round) % shows.length];
    const { show } = tally;
    const before = show.deliveries;
    const times = [];
    const cpu = await cpuDuring(show.servers ?? [show.server], async () => {
      while (times.length < (show.movesInASlice ?? moves)) times.push((await show.move(burst)).last);
    });
    if (round < warmUp) continue;
    tally.cpu += cpu;
    tally.deliveries += show.deliveries - before;
    tally.times.push(...times);
  }
  return tallies.map(({ show, cpu, deliveries, times }) => ({
    server: show.server.name,
    spectators: show.spectators.length,
    deliveries,
    bytes: show.bytes / show.deliveries,
    "CPU µs": cpu / deliveries,
    ...spread(times),
  }));
}
