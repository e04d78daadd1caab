import { describe, expect, test, vi } from "vitest";
import { classOn, startClass } from "../../support/classroom.ts";
import { fixture, serve } from "../../support/server.ts";

const GOOD1 = fixture("battleship", "good1.txt");
const PIRATES = { kind: "pirates", map: { name: "open-water" } };
/** Rows of good1 that have a ship in them. */
const SHIPS = /B~~~~~~|~~~~B~~|~~~~~~B/;

async function lecture(mode = "demo", fields = {}) {
  const server = await serve();
  const room = await startClass(server);
  const started = await room.round(mode, fields);
  const onGame = async (path, body) =>
    server.api("POST", `/api/games/${(await room.view()).round.game}/${path}`, { token: room.token, body });
  return {
    server,
    room,
    started,
    onGame,
    enter: (input) => onGame("commands", { input }),
    present: (changes) => room.host("PATCH", "/round", changes),
    round: async () => (await room.view()).round,
    file: (token = undefined) => room.as(token)("GET", "/round/file"),
  };
}

describe("what the room looks at", () => {
  test("reaches every role, makes no entry, and outlasts a restart", async () => {
    const { server, room, enter, present, round } = await lecture();
    expect(await round()).toMatchObject({ showing: null, pointer: null, panes: ["board"] });
    const student = await room.join();
    const screens = await Promise.all(
      [room.token, student.token, undefined].map((token) => room.screen(token)),
    );
    await enter("2 0");
    const chosen = { showing: 2, pointer: [4, 4], panes: ["console", "statechart"] };
    expect((await present(chosen)).body.round).toMatchObject(chosen);
    for (const screen of screens)
      await expect.poll(() => screen.ofType("class").at(-1).round).toMatchObject(chosen);
    expect((await server.api("GET", `/api/games/${(await round()).game}`)).body.seq).toBe(3);
    expect((await student.call("PATCH", "/round", { showing: null })).status).toBe(403);

    await server.stop();
    const again = classOn(await serve({ data: server.data }), room.code, room.token);
    expect((await again.view()).round).toMatchObject(chosen);
  });

  test.each([
    [{ showing: 3 }, /only reached step 2/],
    [{ showing: -1 }, /showing/],
    [{ pointer: [8, 0] }, /rows go from 0 to 7, and columns from 0 to 6/],
    [{ pointer: [0, 7] }, /pointer/],
    [{ pointer: [1] }, /pointer/],
    [{ panes: [] }, /one or two/],
    [{ panes: ["board", "file", "array"] }, /one or two/],
    [{ panes: ["board", "board"] }, /each pane once/],
    [{ panes: ["slides"] }, /panes/],
  ])("%j is refused, with all that came with it", async (changes, cause) => {
    const { present, round } = await lecture();
    const before = await round();
    const { status, body } = await present({ hold: true, ...changes });
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
    expect(await round()).toEqual(before);
  });

  test("a race has no board to point at", async () => {
    const { present } = await lecture("race");
    expect((await present({ pointer: [0, 0] })).body.error.code).toBe("not_playing");
  });

  test("an entry, a branch and the round's end each bring the room back to live", async () => {
    const { room, enter, onGame, present, round } = await lecture();
    const moves = [
      () => enter("0 0"),
      () => onGame("branch", { seq: 2 }),
      () => room.host("POST", "/round/end"),
    ];
    for (const move of moves) {
      await present({ showing: 1, pointer: [1, 1], panes: ["array"] });
      await move();
      expect(await round()).toMatchObject({ showing: null, pointer: null, panes: ["array"] });
    }
  });

  test("a held room stops after each of the captain's moves, and not at a turn that is taken back to", async () => {
    const { enter, onGame, present, round } = await lecture("demo", PIRATES);
    await present({ hold: true });
    await enter("e");
    expect((await round()).showing).toBe(3);
    await present({ showing: null });
    expect((await round()).showing).toBe(null);
    await enter("e");
    expect((await round()).showing).toBe(5);
    await onGame("branch", { seq: 4 });
    expect((await round()).showing).toBe(null);
    await enter("n");
    expect((await round()).showing).toBe(5);
  });
});

describe("ships and files", () => {
  test("reach no student or projector until the host puts them up, nor after they come down", async () => {
    const { server, room, enter, present, round, file } = await lecture();
    const student = await room.join();
    const screens = [await room.screen(), await room.screen(student.token)];
    await enter("0 0");
    await present({ panes: ["console", "statechart"], pointer: [2, 0] });
    for (const screen of screens)
      await expect.poll(() => screen.ofType("class").at(-1).round.pointer).toEqual([2, 0]);
    const { game } = await round();
    const heard = [
      ...screens.map((screen) => screen.messages),
      await file(),
      await file(student.token),
      await student.call("GET", ""),
      ...(await Promise.all(
        ["", "/transitions", "/transcript.txt"].map((path) => server.api("GET", `/api/games/${game}${path}`)),
      )),
    ];
    expect(JSON.stringify(heard)).toMatch(/M~~~~~~/);
    expect(JSON.stringify(heard)).not.toMatch(SHIPS);
    expect((await file(room.token)).body.text).toMatch(SHIPS);

    for (const pane of ["file", "array"]) {
      await present({ panes: [pane] });
      expect((await file(student.token)).body).toMatchObject({ game, text: GOOD1 });
      await present({ panes: ["board"] });
      expect([(await file()).status, (await file(student.token)).status]).toEqual([403, 403]);
    }
  });

  test.each(["crowd", "race"])("a %s refuses to show them", async (mode) => {
    const { present, file } = await lecture(mode);
    for (const pane of ["file", "array"])
      expect((await present({ panes: ["board", pane] })).body.error.message).toMatch(/only a demo/);
    expect((await file()).status).toBe(403);
  });

  test.each([
    ["demo", {}],
    ["demo", PIRATES],
    ["crowd", {}],
    ["race", {}],
  ])("a pane left on shows nothing of a new %s, after %j", async (mode, earlier) => {
    const { room, present, round, file } = await lecture("demo", earlier);
    await present({ panes: ["file", "array"] });
    await room.round(mode);
    expect((await round()).panes).toEqual(["board"]);
    expect((await file()).status).toBe(403);
  });

  test("a sequel is answered only once the room is on it", async () => {
    const { server, room, onGame } = await lecture();
    const liveClass = await server.app.classes.open(room.code);
    const { append } = server.log;
    // The class's own write is the slow one, so an answer that did not wait would come first.
    vi.spyOn(server.log, "append").mockImplementation(async (stream, ...rest) => {
      if (stream.startsWith("class:"))
        await server.api("GET", "/healthz").then(() => server.api("GET", "/healthz"));
      return append.call(server.log, stream, ...rest);
    });
    const { id } = (await onGame("again", {})).body;
    expect(liveClass.context.round.game).toBe(id);
  });

  test("they stay up while the map does, and come down for new ships", async () => {
    const { room, onGame, present, round, file } = await lecture("demo", { map: { name: "classic" } });
    await present({ panes: ["file", "statechart"] });
    const { text, rows } = (await file()).body;
    await onGame("again", {});
    expect((await file()).body).toMatchObject({ game: (await round()).game, text });
    await onGame("again", { shuffle: true });
    expect((await round()).panes).toEqual(["statechart"]);
    expect((await file()).status).toBe(403);
    const dealt = (await file(room.token)).body;
    expect(dealt.rows).not.toEqual(rows);
    expect(dealt.text).toBe(`10 10\n${dealt.rows.join("\n")}\n`);
  });
});

describe("the file", () => {
  const UNTIDY = { map: { text: "My map\r\n\r\n2 3\r\n~,b,~\r\n~,~,~\r\n" } };

  test("says where its squares are and what was forgiven, which the room is not told until it sees the file", async () => {
    const { room, started, present, round, file } = await lecture("demo", UNTIDY);
    expect(started.body.warning).toMatch(/read leniently.*Line 1: a title.*Line 4, column 3: a lower-case/);
    expect((await round()).lenient).toBe(true);
    expect(JSON.stringify(await room.view())).not.toMatch(/lower-case/);
    await present({ panes: ["file"] });
    const { places, forgiven, rows } = (await file()).body;
    expect(rows).toEqual(["~B~", "~~~"]);
    expect(places).toEqual([4, 5].map((line) => ({ line, columns: [1, 3, 5] })));
    expect(forgiven.map(({ code }) => code)).toEqual(["title", "blank_line", "separators", "lower_case"]);
  });

  test.each([
    ["demo", 1],
    ["crowd", undefined],
    ["race", undefined],
  ])("a strict %s refuses what would be forgiven", async (mode, round) => {
    const { room, started } = await lecture(mode, { ...UNTIDY, strict: true });
    expect([started.status, started.body.error.code, started.body.round]).toEqual([422, "not_strict", round]);
    expect((await room.round(mode, { strict: true })).status).toBe(201);
    expect((await room.view()).round.lenient).toBe(false);
  });

  test("every broken example can be shown", async () => {
    const { server, room, present, file } = await lecture();
    const { broken } = (await server.api("GET", "/api/maps")).body;
    expect(broken.length).toBeGreaterThan(10);
    for (const { kind, name, code } of broken) {
      const { line = 0 } = (await room.round("demo", { kind, map: { name } })).body.error;
      await present({ panes: ["file"] });
      const { text, rows } = (await file()).body;
      expect([name, rows, text.trim() === ""]).toEqual([name, [], code === "empty"]);
      expect(text.split("\n").length).toBeGreaterThanOrEqual(line);
    }
  });

  test("of binary data there is a glimpse, with nothing that a terminal would obey", async () => {
    const base64 = Buffer.from("PK\x03\x04\x1b[2J\0".repeat(5000)).toString("base64");
    const { room, file } = await lecture("demo", { map: { base64 } });
    expect((await file(room.token)).body.text).toMatch(/^PK[\ufffd[2JPK]{1000,1022}$/);
  });
});
