import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOn } from "../../support/classroom.ts";
import { fixture, fixturePath, play, serve, tempFolder } from "../../support/server.ts";

// The fixture holds every kind of record. It is never made anew: each later release has to open it as it is.
test("a version 1 store opens whole, and its games and its class go on", async () => {
  const data = tempFolder();
  copyFileSync(fixturePath("stores", "v1", "crowsnest.db"), join(data, "crowsnest.db"));
  const server = await serve({ data, limits: { retentionDays: 0 }, publicUrl: "http://crowsnest.test" });
  const { games, class: stored } = JSON.parse(fixture("stores", "v1", "expected.json"));

  for (const { id, view, transitions } of Object.values(games)) {
    expect((await server.api("GET", `/api/games/${id}`)).body).toMatchObject(view);
    expect((await server.api("GET", `/api/games/${id}/transitions`)).body.transitions).toMatchObject(
      transitions,
    );
  }
  const { id, token, view } = games.battleship;
  const resent = await server.api("POST", `/api/games/${id}/commands`, {
    token,
    body: { id: "first", input: "2 0" },
  });
  expect(resent.body.seq).toBe(view.seq);
  expect((await play(server, games.battleship, "4 4", "5 4", "6 6")).body.state).toBe("won");
  expect((await play(server, games.pirates, "wait")).body.status.turn).toBe(2);

  const room = classOn(server, stored.code, stored.token);
  expect((await room.host("GET", "")).body).toMatchObject(stored.view);
  const laterColumns = /(,[^,\r\n]*){4}(?=\r\n)/g;
  expect((await room.host("GET", "/results.csv")).body.replace(laterColumns, "")).toBe(stored.csv);
  expect((await room.as(stored.removedToken)("GET", "/me")).status).toBe(403);
  const ballot = stored.view.ballot.id;
  await room.seatOf(stored.student).vote(ballot, "4 4");
  const { result } = (await room.host("POST", "/ballot/close", { ballot })).body;
  expect(result).toMatchObject({ tally: [["4 4", 2]], message: "HIT!" });
});
