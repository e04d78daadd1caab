// Large audiences, many games, and readers who come, go and stall.
import { setTimeout as sleep } from "node:timers/promises";
import {
  atLeast,
  atMost,
  count,
  cpuDuring,
  eachSecond,
  inParallel,
  quantile,
  spread,
  sum,
  takeTurns,
  under,
} from "../harness/measure.ts";
import { FAST_PLAYER, startCrowsnest } from "../harness/servers.ts";
import { Show, Viewer } from "../harness/show.ts";

export async function largeAudience({ tiny }) {
  const [size, rounds] = tiny ? [50, 2] : [15_000, 16];
  const small = await Show.open(await startCrowsnest(FAST_PLAYER), { spectators: size / 10, moves: 600 });
  const large = await Show.open(await startCrowsnest(FAST_PLAYER), { spectators: size, moves: 600 });
  small.movesInASlice = 20;
  const rows = await takeTurns([small, large], { warmUp: tiny ? 0 : 2, rounds, moves: 2 });
  const skipped = await large.server.metric("slow_readers_skipped_total");
  const growth = rows[1]["CPU µs"] / rows[0]["CPU µs"];
  return {
    rows,
    targets: [
      atMost(`${count(size)} spectators: skipped`, skipped, 0),
      atMost(`${count(size)} spectators: CPU per delivery over that at ${count(size / 10)}`, growth, 1.3),
    ],
  };
}

export async function reconnecting({ tiny }) {
  const size = tiny ? 20 : 5000;
  const server = await startCrowsnest(FAST_PLAYER);
  const show = await Show.open(server, { spectators: size, moves: 1100 });
  const viewers = show.spectators.splice(0);
  await server.ask("countSnapshots");

  /** Past 1,000 missed moves a snapshot stands in. A failed connection ends the run. */
  async function comeBackAfter(missed) {
    for (const viewer of viewers) viewer.client.close();
    while ((await server.metric("connections")) > 1) await sleep(20);
    await show.move(missed);
    const [encoded, sent] = [
      await server.ask("snapshotsEncoded"),
      sum(viewers.map((each) => each.snapshots)),
    ];
    const started = performance.now();
    const comeBack = (viewer) =>
      viewer.connect(server, { seq: show.seq }).then(() => performance.now() - started);
    const times = await Promise.all(viewers.map(comeBack));
    return {
      "moves missed": missed,
      "caught up": viewers.filter((viewer) => viewer.seq === show.seq).length,
      "snapshots sent": sum(viewers.map((each) => each.snapshots)) - sent,
      "snapshots encoded": (await server.ask("snapshotsEncoded")) - encoded,
      "median ms": quantile(times, 0.5),
      "last ms": quantile(times, 1),
    };
  }
  const rows = [await comeBackAfter(20), await comeBackAfter(1001)];
  const caughtUp = Math.min(...rows.map((row) => row["caught up"]));
  return {
    rows,
    targets: [
      atLeast(`${count(size)} reconnecting: caught up at the first try`, caughtUp, size),
      atMost(`${count(size)} reconnecting: snapshots encoded`, rows[1]["snapshots encoded"], 1),
    ],
  };
}

export async function manyGames({ tiny }) {
  const [games, warmUp, steady] = tiny ? [5, 0.2, 0.2] : [1000, 3, 10];
  const server = await startCrowsnest();
  const shows = [];
  await inParallel(games, 20, async () => shows.push(await Show.open(server, { spectators: 10, moves: 99 })));
  async function play(period, seconds) {
    let moves = [];
    const cpu = await cpuDuring([server], async () => {
      moves = await eachSecond(shows, seconds, (show) => show.move());
    });
    return {
      period,
      games,
      moves: moves.length,
      cores: cpu / seconds / 1e6,
      ...spread(moves.map(({ last }) => last)),
    };
  }
  const rows = [await play("from cold", warmUp), await play("steady", steady)];
  return { rows, targets: [under(`${count(games)} games of 10 spectators: p99 ms`, rows[1]["p99 ms"], 100)] };
}

export async function smallBesideLarge({ tiny }) {
  const [size, largeMoves] = tiny ? [50, 3] : [15_000, 50];
  const server = await startCrowsnest();
  const large = await Show.open(server, { spectators: size, moves: 400 });
  const small = await Show.open(server, { spectators: 10, moves: 10_000 });
  const moves = { small: [], large: [] };
  // The small game moves by the clock, so that a stall is counted in every move that it holds up.
  const clock = setInterval(() => moves.small.push(small.move()), 20);
  while (moves.large.length < largeMoves || moves.small.length === 0) moves.large.push(await large.move());
  clearInterval(clock);

  const row = (show, played) => ({
    spectators: show.spectators.length,
    moves: played.length,
    ...spread(played.map(({ last }) => last)),
    "ack median ms": quantile(
      played.map(({ ack }) => ack),
      0.5,
    ),
  });
  const rows = [row(small, await Promise.all(moves.small)), row(large, moves.large)];
  const lateAcks = moves.large.filter(({ ack, last }) => ack >= last).length;
  return {
    rows,
    targets: [
      under(`a small game beside ${count(size)} spectators: p99 ms`, rows[0]["p99 ms"], 50),
      atMost("the large game's acks that came after its crowd was served", lateAcks, 0),
    ],
  };
}

export async function stalledReader({ tiny }) {
  const size = tiny ? 5 : 1000;
  const server = await startCrowsnest([...FAST_PLAYER, "--ping-seconds", "600"]);
  const shows = [await Show.open(server, { moves: 39_999 }), await Show.open(server, { moves: 39_999 })];
  const stalled = new Viewer(shows[1].game.id);
  await stalled.connect(server);
  stalled.client.pause();
  // In turn: an audience admitted after the other is served up to a tenth slower, with nobody stalled.
  for (let seat = 1; seat < size; seat++) for (const show of shows) await show.admit(1);
  await shows[0].admit(1);

  // The kernel holds megabytes for a stalled reader. Bursts between the timed moves take it through every stage:
  // the kernel's buffers filling, then the server's, then being skipped.
  const times = [[], []];
  let roundsAfterSkip = 0;
  while (roundsAfterSkip < 5) {
    for (const index of times[0].length % 2 ? [0, 1] : [1, 0]) {
      await shows[index].move(500);
      for (let move = 0; move < 9; move++) times[index].push((await shows[index].move()).last);
    }
    if ((await server.metric("slow_readers_skipped_total")) > 0) roundsAfterSkip++;
  }
  stalled.client.resume();
  await stalled.reach(shows[1].seq);

  const rows = times.map((each, index) => ({
    "stalled readers": index,
    moves: each.length,
    ...spread(each),
  }));
  const delay = rows[1]["median ms"] / rows[0]["median ms"];
  return {
    rows,
    targets: [atMost(`one stalled reader among ${count(size)}: median time over that with none`, delay, 1.1)],
  };
}
