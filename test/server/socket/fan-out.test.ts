import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Feed } from "../../../server/socket/feed.ts";
import { newGame, openWater, serve } from "../../support/server.ts";
import { connect, joined } from "../../support/socket.ts";

/** Windows gives a socket no descriptor. */
const BY_DESCRIPTOR = process.platform !== "win32";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const seqsIn = (text) => Array.from(text.matchAll(/"transition","game":"\w+","seq":(\d+)/g), ([, n]) => +n);
const seqsOf = (client) => client.ofType("transition").map(({ seq }) => seq);
const reach = (clients, seq) => Promise.all(clients.map((each) => each.find({ type: "transition", seq })));

/**
 * Records each write that the server hands to the system, by descriptor or through a stream, if it holds a
 * transition or an ack. `onWrite` runs first, and `most` cuts direct writes short as a full buffer would. A write is
 * `direct` if it went by descriptor.
 */
function recordWrites({ onWrite = () => {}, most = Number.POSITIVE_INFINITY } = {}) {
  const writes = [];
  function record(chunks, direct = false) {
    const text = chunks.join("");
    if (!/"type":"(transition|ack)"/.test(text)) return false;
    const write = { text, seqs: seqsIn(text), direct, chunks };
    writes.push(write);
    onWrite(write);
    return true;
  }
  const { writeSync } = fs;
  const { _write, _writev } = Socket.prototype;
  vi.spyOn(fs, "writeSync").mockImplementation((descriptor, data, ...rest) => {
    if (!record([data], true)) return writeSync(descriptor, data, ...rest);
    if (most === 0) throw Object.assign(new Error("The buffer is full"), { code: "EAGAIN" });
    return writeSync(descriptor, data.subarray(0, most));
  });
  vi.spyOn(Socket.prototype, "_write").mockImplementation(function (data, ...rest) {
    record([data]);
    _write.call(this, data, ...rest);
  });
  vi.spyOn(Socket.prototype, "_writev").mockImplementation(function (chunks, callback) {
    record(chunks.map(({ chunk }) => chunk));
    _writev.call(this, chunks, callback);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return writes;
}

/** Makes each write seem to take a millisecond, so that a few hundred sockets are a long broadcast on any machine. */
function slowWrites(onWrite) {
  let now = performance.now();
  vi.spyOn(performance, "now").mockImplementation(() => now);
  return recordWrites({
    onWrite(write) {
      now++;
      onWrite(write);
    },
  });
}

async function stage(server, size) {
  const { id, token } = await newGame(server, { map: openWater(20), shots: 400 });
  const spectators = await Promise.all(range(1, size).map(() => joined(server, id)));
  const player = await joined(server, id, token);
  const game = await server.app.games.open(id);
  let square = 0;
  const input = () => `${Math.floor(square / 20)} ${square++ % 20}`;
  return {
    id,
    spectators,
    player,
    /** Past the socket, so that no ack is written. */
    move: () => game.command({ id: `m${square}`, input: input() }, "class"),
    burst(count) {
      player.ws._socket.cork();
      const acks = range(1, count).map(() => player.command(id, input()));
      player.ws._socket.uncork();
      return Promise.all(acks);
    },
  };
}

/**
 * Stores a move, and returns a function that starts its broadcast. The commit is made on another thread, and would
 * end in whichever turn of the event loop the disk allowed.
 */
async function holdBroadcast(move) {
  const publish = vi.spyOn(Feed.prototype, "publish").mockImplementation(() => {});
  await move();
  const call = publish.mock.calls.findIndex(([{ type }]) => type === "transition");
  const [feed, [transition]] = [publish.mock.contexts[call], publish.mock.calls[call]];
  publish.mockRestore();
  return () => feed.publish(transition);
}

describe("batching", () => {
  it.each([1, 100])("sends %i pipelined moves to each socket in one write, acks included", async (count) => {
    const { spectators, burst } = await stage(await serve(), 20);
    const writes = recordWrites();
    await burst(count);
    await reach(spectators, 2 + count);

    expect(writes.map(({ seqs }) => seqs)).toEqual(Array(21).fill(range(3, 2 + count)));
    expect(writes.filter(({ direct }) => direct)).toHaveLength(BY_DESCRIPTOR ? spectators.length : 0);
    for (const spectator of spectators) expect(seqsOf(spectator)).toEqual(range(3, 2 + count));
  });

  it("encodes a move once, and a snapshot once, however many get them", async () => {
    const server = await serve();
    const { id, spectators, move } = await stage(server, 20);
    const latecomers = await Promise.all(range(1, 20).map(() => connect(server)));
    const stringify = vi.spyOn(JSON, "stringify");
    onTestFinished(() => stringify.mockRestore());
    await move();
    await reach(spectators, 3);
    await Promise.all(latecomers.map((client) => client.join(id)));

    const encoded = stringify.mock.calls.map(([value]) => value?.type);
    expect(encoded.filter((type) => /transition|snapshot/.test(type))).toEqual(["transition", "snapshot"]);
    for (const client of latecomers) expect(client.view(id).seq).toBe(3);
  });

  it.runIf(BY_DESCRIPTOR).each([0, 50])("loses nothing if a write takes only %i bytes", async (most) => {
    const { spectators, player, burst } = await stage(await serve(), 3);
    const writes = recordWrites({ most });
    for (const count of [1, 30, 1]) await burst(count);
    await reach(spectators, 34);

    // Each spectator's three writes were cut short, and the stream was handed exactly the rest.
    const cut = writes.filter(({ direct }) => direct);
    expect(cut).toHaveLength(3 * spectators.length);
    const streamed = Socket.prototype._write.mock.calls.map(([data]) => data);
    for (const { chunks } of cut) expect(streamed).toContainEqual(chunks[0].subarray(most));

    const transitionsOf = (client) => client.ofType("transition");
    expect(seqsOf(player)).toEqual(range(3, 34));
    for (const spectator of spectators) expect(transitionsOf(spectator)).toEqual(transitionsOf(player));
  });
});

describe("a long broadcast", () => {
  const CROWD = 400;

  it("comes after the player's ack", async () => {
    const { spectators, burst } = await stage(await serve(), CROWD);
    const writes = recordWrites();
    await burst(1);
    await reach(spectators, 3);

    expect(writes.findIndex(({ text }) => text.includes('"type":"ack"'))).toBe(0);
  });

  it("yields, so that a small game's move is sent before it ends", async () => {
    const server = await serve();
    const [large, small] = [await stage(server, CROWD), await stage(server, 2)];
    const [sendLarge, sendSmall] = [await holdBroadcast(large.move), await holdBroadcast(small.move)];
    const writes = slowWrites(() => writes.length === 1 && nextTurn().then(sendSmall));
    sendLarge();
    await reach([...large.spectators, ...small.spectators], 3);

    const lastFor = ({ id }) => writes.findLastIndex(({ text }) => text.includes(id));
    expect(lastFor(small)).toBeLessThan(lastFor(large));
  });

  it("folds a move made meanwhile into the writes still to come", async () => {
    const { spectators, move } = await stage(await serve(), CROWD);
    const [sendFirst, sendSecond] = [await holdBroadcast(move), await holdBroadcast(move)];
    const writes = slowWrites(() => writes.length === 1 && nextTurn().then(sendSecond));
    sendFirst();
    await reach(spectators, 4);

    const holding = (...seqs) => writes.filter((write) => String(write.seqs) === String(seqs)).length;
    expect(holding(3, 4)).toBeGreaterThan(CROWD / 2);
    expect(holding(3)).toBeGreaterThan(0);
    expect(holding(4)).toBe(holding(3));
    for (const spectator of spectators) expect(seqsOf(spectator)).toEqual([3, 4]);
  });
});
