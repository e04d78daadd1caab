// What the peers have in place of a game: no rules and no storage, only messages of the same shape and size.
const newest = new Map();

export function snapshotOf(game) {
  return { type: "snapshot", game, seq: newest.get(game) ?? 2 };
}

export function play({ game, id, input }) {
  const seq = snapshotOf(game).seq + 1;
  newest.set(game, seq);
  const transition = {
    type: "transition",
    game,
    seq,
    time: Date.now(),
    from: "playing",
    to: "playing",
    outcome: "miss",
    message: "MISS!",
    status: { shotsLeft: 999_999 - seq, hits: 0, targets: 1 },
    changes: [[...input.split(" ").map(Number), "M"]],
  };
  return { transition, ack: { type: "ack", game, id, seq } };
}

export function listen(http) {
  http.listen({ host: "127.0.0.1", port: 0, backlog: 8192 }, () => {
    console.log(`http://127.0.0.1:${http.address().port}`);
  });
}
