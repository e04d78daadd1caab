import { describe, expect, test } from "vitest";
import { START } from "../../../server/log/log.ts";
import { timedClass } from "../../support/record.ts";
import { joined } from "../../support/socket.ts";

const attempt = "0123456789abcdef";

describe("a join that is sent again", () => {
  test("takes one seat, and every answer's token works", async () => {
    const lab = await timedClass();
    const answers = await Promise.all([1, 2, 3].map(() => lab.room.join({ attempt })));
    await lab.room.host("PATCH", "", { locked: true });
    await lab.restart();
    answers.push(await lab.room.join({ attempt }));
    for (const answer of answers) expect((await lab.me(answer)).id).toBe(answers[0].id);
    expect((await lab.room.view()).students).toBe(1);
    expect((await lab.room.join({ attempt: `${attempt}0` })).error.code).toBe("forbidden");
  });

  test("cannot undo a handing over or a removal", async () => {
    const { room } = await timedClass();
    const student = await room.join({ attempt });
    await room.host("POST", `/students/${student.id}/token`);
    expect((await room.join({ attempt })).error.message).toContain("another device");
    await room.host("DELETE", `/students/${student.id}`);
    expect((await room.join({ attempt })).id).toMatch(new RegExp(`^(?!${student.id})\\w{12}$`));
    expect((await student.call("GET", "/me")).status).toBe(403);
  });

  test.each([15, 65])("is refused with an attempt of %i characters", async (length) => {
    const { room } = await timedClass();
    expect((await room.join({ attempt: "x".repeat(length) })).error.message).toMatch(/^attempt: /);
  });
});

test("the host hands a seat and its game to another device, in a locked class, and the first is put out", async () => {
  const lab = await timedClass();
  const { room, server } = lab;
  const lost = await room.join();
  await room.round("race", { shuffle: false });
  await room.host("PATCH", "", { locked: true });
  await lab.race(lost, "2 0");
  const { game } = await lost.me();
  const [phone, player] = [await room.screen(lost.token), await joined(server, game, lost.token)];

  const { status, body: found } = await room.host("POST", `/students/${lost.id}/token`);
  expect(status).toBe(201);
  expect(await lab.me(found)).toMatchObject({ id: lost.id, name: lost.name, game });
  expect((await lab.race(found, "4 4")).body.status.hits).toBe(2);
  await phone.find({ type: "error", code: "forbidden" });
  expect(await player.command(game, "0 0")).toMatchObject({ code: "forbidden" });
  expect((await lost.call("GET", "/me")).status).toBe(403);
  expect((await room.host("POST", "/students/nobody/token")).status).toBe(404);
});

describe("a student number", () => {
  test("is seen and corrected by its student and by the host", async () => {
    const { room } = await timedClass({ askNumber: true });
    const student = await room.join({ number: "s12" });
    const correct = (body) => room.host("PATCH", `/students/${student.id}`, body);
    await room.host("PATCH", "", { askNumber: false });
    await student.call("PATCH", "/me", { number: " s123 " });
    expect((await student.me()).number).toBe("s123");
    expect((await correct({ number: "s1234" })).body).toEqual({
      id: student.id,
      name: student.name,
      number: "s1234",
    });
    await correct({ name: "Ann" });
    expect(await student.me()).toMatchObject({ name: "Ann", number: "s1234" });
    await correct({ number: null });
    expect((await student.me()).number).toBeUndefined();
    expect((await correct({})).status).toBe(400);
  });

  test.each(["#1", "1".repeat(33), ""])("%j is refused in words that name the field", async (number) => {
    const { room } = await timedClass({ askNumber: true });
    expect((await room.join({ number })).error.message).toMatch(/^number: a student number /);
  });

  test("that is unchanged is not stored again", async () => {
    const { room, server } = await timedClass({ askNumber: true });
    const student = await room.join({ number: "s1" });
    const stored = async () => (await server.log.read(`class:${room.code}`, START)).length;
    const before = await stored();
    expect((await student.call("PATCH", "/me", { number: "s1" })).status).toBe(204);
    await room.host("PATCH", `/students/${student.id}`, { number: "s1", name: student.name });
    expect(await stored()).toBe(before);
  });

  test("that has a seat already is a clash that the host and the student see", async () => {
    const { room } = await timedClass({ askNumber: true });
    const host = await room.screen(room.token);
    await room.join({ number: "s 1" });
    await room.join({ number: "s01" });
    const { error } = await room.join({ number: "S1", unlessNumberTaken: true });
    expect(error).toEqual({ code: "number_taken", message: expect.stringContaining("ask the host") });
    const second = await room.join({ number: "S1" });
    const clashes = () => host.rows().map((row) => row.clash);
    await expect.poll(clashes).toEqual([true, true, undefined]);
    expect((await second.me()).clash).toBe(true);
    await second.call("PATCH", "/me", { number: "s2" });
    await expect.poll(clashes).toEqual([undefined, undefined, undefined]);
  });
});

test("a class has a title, in its view and in the list", async () => {
  const lab = await timedClass({ title: "  CS 101,\nsection 3 " });
  await lab.restart();
  const { room, server } = lab;
  expect((await room.view()).title).toBe("CS 101, section 3");
  expect((await server.asInstructor("GET", "/api/classes")).body.classes).toMatchObject([
    { title: "CS 101, section 3" },
  ]);
  expect((await room.host("PATCH", "", { title: "x".repeat(81) })).body.error.message).toContain(
    "80 characters",
  );
  expect((await room.host("PATCH", "", { title: " " })).body.title).toBeNull();
});
