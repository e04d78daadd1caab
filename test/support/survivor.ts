import { expect } from "vitest";
import { connect } from "./socket.ts";

const SIDE = 60;

/** A player and a spectator of one long game, who carry on from server to server as a page would. */
export function survivor(game) {
  const inputs = [];
  const acks = new Map();
  const seen = [];
  const inputOf = (n) => `${Math.floor(n / SIDE)} ${n % SIDE}`;

  /** Resends what is unacknowledged and `count` new commands, calls `interrupt` at the `afterAcks`th ack, and ends with the socket. */
  async function playOn(server, count, { afterAcks = Number.POSITIVE_INFINITY, interrupt = () => {} } = {}) {
    const [player, spectator] = [await connect(server), await connect(server)];
    await player.join(game.id, { token: game.token });
    await spectator.join(game.id, {
      since: seen.length,
      ...(seen.length && { sinceTime: seen.at(-1).time }),
    });
    for (let n = 0; n < count; n++) inputs.push(inputOf(inputs.length));

    const owed = [...inputs.keys()].filter((n) => !acks.has(n));
    const send = (n) => player.command(game.id, inputs[n], { id: `move-${n}` });
    let heard = 0;
    // A few at a time, so that the interruption finds some stored, some acknowledged and some on their way.
    const lanes = Array.from({ length: 8 }, async () => {
      for (let n = owed.shift(); n !== undefined; n = owed.shift()) {
        const answer = await send(n).catch(() => null);
        if (!answer) return;
        expect(answer.type, answer.message).toBe("ack");
        acks.set(n, answer.seq);
        if (++heard === afterAcks) interrupt();
      }
    });
    await Promise.all(lanes);
    await (heard >= afterAcks ? spectator.closed : spectator.settle());
    expect(spectator.ofType("snapshot")).toEqual([]);
    seen.push(...spectator.ofType("transition"));
  }

  /** Finishes on `server`, then holds every ack and everything the spectator saw against the log. */
  async function verify(server) {
    await playOn(server, 0);
    const stored = [];
    for (let more = true; more; ) {
      const { body } = await server.api("GET", `/api/games/${game.id}/transitions?since=${stored.length}`);
      stored.push(...body.transitions);
      more = body.more;
    }
    expect(stored).toHaveLength(2 + inputs.length);
    expect(seen).toEqual(stored);
    for (const [n, input] of inputs.entries()) {
      expect(stored[acks.get(n) - 1].changes).toEqual([[...input.split(" ").map(Number), "M"]]);
    }
  }

  return { playOn, verify };
}

export const LONG_GAME = { side: SIDE, shots: SIDE * SIDE };
