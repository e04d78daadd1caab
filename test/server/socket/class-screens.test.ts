import { expect, test } from "vitest";
import { startClass } from "../../support/classroom.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { timedClass } from "../../support/record.ts";
import { serve } from "../../support/server.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, make));

test("a hall's rows come in several batches, and add up to the class", async () => {
  skipIfQuick();
  const room = await startClass(await serve());
  const students = [];
  while (students.length < 700) students.push(...(await times(50, () => room.join())));
  const host = await room.screen(room.token);
  await room.round("race", { shuffle: false });
  await room.host("DELETE", `/students/${students.pop().id}`);

  const seated = () => host.rows().flatMap(({ id, game }) => (game ? [id] : []));
  await expect.poll(() => seated().sort()).toEqual(students.map(({ id }) => id).sort());
  expect(host.rows()).toHaveLength(699);
  const sizes = host.ofType("roster").flatMap(({ full, rows }) => (full ? [] : [rows.length]));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(600);
});

test("more phones than are told in one turn all get their seat, and all hear of the deletion", async () => {
  const room = await startClass(await serve());
  const phones = await times(250, async () => room.screen((await room.join()).token));
  await room.round("race", { shuffle: false });
  const games = () => new Set(phones.map((phone) => phone.ofType("seat").at(-1)?.game).filter(Boolean));
  await expect.poll(() => games().size).toBe(250);

  await room.host("DELETE", "");
  await Promise.all(phones.map((phone) => phone.find({ type: "error", code: "not_found" })));
  for (const phone of phones) expect(phone.ofType("error")).toHaveLength(1);
});

test("a racer turns idle on the host's screen though nothing else happens", async () => {
  const lab = await timedClass();
  await lab.room.join();
  await lab.room.round("race", { shuffle: false });
  const host = await lab.room.screen(lab.room.token);
  // Once this has come through, no redrawing of the whole class is still due.
  await lab.room.host("PATCH", "", { title: "Lab" });
  await host.find({ type: "class", title: "Lab" });
  expect(host.rows()[0].stuck).toBeUndefined();
  lab.wait(46);
  await expect.poll(() => host.rows()[0].stuck).toBe("idle");
});

test("a seat that there was no room for is sent once there is", async () => {
  // The class's view, which is sent first, already fills this.
  const room = await startClass(await serve({ limits: { maxUnsentBytes: 1 } }));
  const [first, second] = [await room.join(), await room.join()];
  await room.round("race", { shuffle: false });
  await (await room.screen(first.token)).find({ type: "seat" });
  // The room's first batch has gone, and in a race an arrival is no reason to send seats.
  const phone = await room.screen(second.token);
  expect(await phone.find({ type: "seat" })).toMatchObject({ id: second.id });
});

test("a change to one game of an ended race reaches the others' seats", async () => {
  const server = await serve();
  const room = await startClass(server);
  const [ahead, behind] = [await room.join(), await room.join()];
  await room.round("race", { shuffle: false });
  const { game } = await ahead.me();
  const phone = await room.screen(behind.token);
  await room.host("POST", "/round/end");
  const racers = () => phone.ofType("seat").at(-1)?.race?.racers;
  await expect.poll(racers).toBe(2);
  await server.api("DELETE", `/api/games/${game}`, { token: room.token });
  await expect.poll(racers).toBe(1);
});
