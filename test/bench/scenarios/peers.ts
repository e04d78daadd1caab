// Crowsnest beside a plain ws loop and Socket.IO rooms.
import { cleanUp } from "../harness/clean-up.ts";
import { atLeast, atMost, count, takeTurns } from "../harness/measure.ts";
import { FAST_PLAYER, startCrowsnest, startPlainWs, startSocketIo } from "../harness/servers.ts";
import { Show } from "../harness/show.ts";

const CONTENDERS = [() => startCrowsnest(FAST_PLAYER), startPlainWs, startSocketIo];

/** A server that has run for a while has compiled its path from command to broadcast. */
async function practise(server, moves) {
  const show = await Show.open(server, { spectators: 10, moves: 2 * moves });
  await show.move(moves);
  for (let move = 0; move < moves; move++) await show.move();
}

async function compare(plans, judge) {
  const report = { rows: [], targets: [] };
  for (const { spectators, practice, ...plan } of plans) {
    const moves = (plan.warmUp + plan.rounds) * plan.moves * (plan.burst ?? 1);
    const shows = [];
    for (const start of CONTENDERS) {
      const server = await start();
      await practise(server, practice);
      shows.push(await Show.open(server, { spectators, moves }));
    }
    const rows = await takeTurns(shows, plan);
    report.rows.push(...rows);
    report.targets.push(...judge(count(spectators), ...rows.map((row) => row["CPU µs"])));
    cleanUp();
  }
  return report;
}

const TINY = { spectators: 20, practice: 1, warmUp: 0, rounds: 2, moves: 1 };

export function oneAtATime({ tiny }) {
  const plans = [
    { spectators: 1000, practice: 1000, warmUp: 3, rounds: 30, moves: 10 },
    { spectators: 5000, practice: 1000, warmUp: 3, rounds: 21, moves: 5 },
  ];
  return compare(tiny ? [TINY] : plans, (size, ours, plainWs, socketIo) => [
    atMost(`one move, ${size} spectators: CPU over plain ws's`, ours / plainWs, 0.9),
    atMost(`one move, ${size} spectators: CPU over Socket.IO's`, ours / socketIo, 0.85),
  ]);
}

export function pipelined({ tiny }) {
  const plans = [
    { spectators: 1000, practice: 1000, warmUp: 0, rounds: 3, moves: 1, burst: 200 },
    { spectators: 5000, practice: 1000, warmUp: 0, rounds: 2, moves: 1, burst: 200 },
  ];
  return compare(tiny ? [{ ...TINY, burst: 200 }] : plans, (size, ours, _plainWs, socketIo) => [
    atLeast(`200 moves pipelined, ${size} spectators: Socket.IO's CPU over ours`, socketIo / ours, 20),
  ]);
}

export async function idleMemory({ tiny }) {
  const [first, spectators] = tiny ? [5, 20] : [1000, 10_000];
  const rows = [];
  for (const start of CONTENDERS) {
    const server = await start();
    const show = await Show.open(server, { spectators: first });
    const before = await server.ask("memory");
    await show.admit(spectators);
    await show.move();
    const after = await server.ask("memory");
    const each = (kind) => (after[kind] - before[kind]) / spectators / 1000;
    const total = { "process MB": after.rss / 1e6 };
    rows.push({
      server: server.name,
      spectators,
      "resident KB": each("rss"),
      "heap KB": each("heap"),
      ...total,
    });
    cleanUp();
  }
  return { rows, targets: [atMost("resident KB for an idle spectator", rows[0]["resident KB"], 12)] };
}
