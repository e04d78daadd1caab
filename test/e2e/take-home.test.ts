import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { axeViolations, LAPTOP, useBrowser } from "../support/browser.ts";
import { expectBars, screensOf, sees, tab } from "../support/class-page.ts";
import { startClass } from "../support/classroom.ts";
import { boardOf, button, expectBoard, reaches, viewOf, watchUrl } from "../support/game-page.ts";
import { afterTest, newGame, openWater, play, serve, tempFolder } from "../support/server.ts";

const MARKUP = `</script><!-- <img src=x onerror="document.title='run'"> $& \u2028 & co`;

const LESSON = `title: ${JSON.stringify(`Part <b>2</b>`)}
steps:
  - start: { kind: battleship, map: good1, shots: 5 }
    say: ${JSON.stringify(MARKUP)}
    note: SECRET-NOTE
  - enter: 0 0
  - ask: 2 0
    say: Row first.
  - ask: 4 4
    say: STILL-OPEN
  - say: STILL-TO-COME
`;

/** The page's data, with each game's steps unpacked. */
function recordingIn(html) {
  const recording = JSON.parse(/<script id="recording"[^>]*>(.*?)<\/script>/s.exec(html)[1]);
  for (const game of recording.games) game.steps = JSON.parse(gunzipSync(Buffer.from(game.steps, "base64")));
  return recording;
}

/** A class that is part of the way through a lesson, with a question open. */
async function lectureUnderWay() {
  const server = await serve();
  const room = await startClass(server);
  await room.host("PATCH", "", { typedNames: true, askNumber: true });
  const students = [];
  for (const name of ["Ada Quillfeather", "Bo Marlinspike"])
    students.push(await room.join({ name, number: `s77${name.length}01` }));
  expect((await room.host("PUT", "/lesson", { text: LESSON })).status).toBe(200);
  let at = 0;
  const next = async () => (await room.host("POST", "/lesson/next", { at: at++ })).body;
  await next();
  await next();
  const ballot = (await next()).ballot.id;
  for (const student of students) await student.vote(ballot, "miss");
  for (const path of ["tally", "again"]) await room.host("POST", `/ballot/${path}`, { ballot });
  await students[0].vote(ballot, "hit");
  await next();
  await next();
  return { server, room, students };
}

test("a lecture holds no name, token, note, coming step, open question or hidden ship", async () => {
  const { room, students } = await lectureUnderWay();
  const { body: html, status } = await room.host("GET", "/lecture.html");
  expect(status).toBe(200);
  const recording = recordingIn(html);
  const everything = html + JSON.stringify(recording);
  const secrets = students.flatMap(({ id, name, token }) => [id, name, token]);
  for (const secret of [
    ...secrets,
    room.token,
    room.code,
    (await room.view()).round.game,
    "s771601",
    "SECRET-NOTE",
    "STILL-TO-COME",
    '"4 4"',
  ])
    expect(everything).not.toContain(secret);
  expect(JSON.stringify(recording.games)).not.toMatch(/~B|B~|"B"/);
  expect(html).not.toContain("<img src=x");
  for (const token of [undefined, students[0].token])
    expect((await room.as(token)("GET", "/lecture.html")).status).toBe(403);
});

test("a lecture has a branch from where it leaves, a crowd's votes, and no race", async () => {
  const server = await serve();
  const room = await startClass(server);
  const student = await room.join();
  await room.round("demo");
  const game = { id: (await room.view()).round.game, token: room.token };
  await play(server, game, "0 0", "0 1", "0 2");
  await server.api("POST", `/api/games/${game.id}/branch`, { token: room.token, body: { seq: 4 } });
  await room.view();
  await room.round("race");
  await room.round("crowd", { voteSeconds: null });
  await student.vote("3.1", "1 1");
  await room.host("POST", "/ballot/close", { ballot: "3.1" });
  expect(recordingIn((await room.host("GET", "/lecture.html")).body).slides).toMatchObject([
    { part: "Round 1 · Battleship demo", seq: 2, through: 5 },
    { part: "Round 1 · Battleship demo, game 2", seq: 4 },
    { part: "Round 3 · Battleship crowd", seq: 2, ballot: { tally: [["1 1", 1]] } },
    { part: "Round 3 · Battleship crowd", seq: 3 },
  ]);
});

test("a replay of 5,000 shots on the largest map is at most 300 kB, and hides the ship", async () => {
  const server = await serve();
  const { id } = await newGame(server, { map: openWater(200) });
  const game = await server.app.games.open(id);
  const squares = Array.from({ length: 5000 }, (_, index) => (index * 7919) % 39_999);
  await Promise.all(
    squares.map((at) => game.command({ id: `${at}`, input: `${Math.floor(at / 200)} ${at % 200}` }, "class")),
  );
  const { body } = await server.api("GET", `/api/games/${id}/replay.html`);
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(300_000);
  const [{ steps }] = recordingIn(body).games;
  expect(steps).toHaveLength(5002);
  expect(JSON.stringify(steps)).not.toContain("B");
  expect((await server.api("GET", "/api/games/aaaaaaaaaaaa/replay.html")).status).toBe(404);
});

describe.skipIf(lacks("browser"))("taking it home", () => {
  const { open } = useBrowser();

  async function downloaded(page, control) {
    const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
    const path = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Opens a file on a device with no network, and notes whatever else it asks for. */
  async function openOffline(path) {
    const asked = [];
    const prepare = (page) =>
      page
        .on("request", (request) => asked.push(request.url()))
        .on("websocket", (socket) => asked.push(socket.url()));
    const url = pathToFileURL(path).href;
    return {
      page: await open(url, { offline: true, prepare }),
      others: () => asked.filter((each) => each !== url),
    };
  }

  test("the watch page saves the board as a PNG, and a replay that needs no server", async () => {
    const server = await serve();
    const game = await newGame(server, { kind: "pirates", map: { name: "open-water" } });
    await play(server, game, "e", "n");
    const { board } = await viewOf(server, game);
    const watch = await open(watchUrl(server, game));
    await button(watch, "Save or embed").click();
    expect(await watch.getByLabel("For slides or a course page").inputValue()).toContain(
      `/embed/${game.id}"`,
    );
    const picture = readFileSync(await downloaded(watch, button(watch, "Save the board (PNG)")));
    expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([
      "PNG",
      1920,
      991,
    ]);
    // A blank picture of that size takes a few kB.
    expect(picture.length).toBeGreaterThan(50_000);
    const path = await downloaded(watch, watch.getByRole("link", { name: "Download the replay" }));
    await watch.close();
    await server.stop();

    const { page, others } = await openOffline(path);
    await reaches(page, 2);
    await button(page, "Play the replay").click();
    await reaches(page, 6);
    await expectBoard(page, board);
    await page.keyboard.press("ArrowLeft");
    await reaches(page, 5);
    expect(await axeViolations(page)).toEqual([]);
    expect(await downloaded(page, button(page, "Save the board (PNG)"))).toMatch(/pirates-step-5\.png$/);
    expect(others()).toEqual([]);
  });

  test("a lecture replays its captions as text, its questions and both tallies", async () => {
    const { server, room } = await lectureUnderWay();
    const host = await screensOf(open, server, room).host(LAPTOP);
    await button(host, "All controls").click();
    await tab(host, "Class");
    const path = await downloaded(host, button(host, "Download the lecture (HTML)"));
    await host.close();
    await server.stop();

    const { page, others } = await openOffline(path);
    const next = () => page.keyboard.press("PageDown");
    await expect.poll(() => page.locator(".caption").textContent()).toBe(MARKUP);
    expect(await page.title()).toBe("Part <b>2</b> · Crowsnest");
    await next();
    await sees(page, "MISS!");
    await next();
    await sees(page, "What happens on 2 0?");
    await sees(page, "Row first.");
    expect(await page.locator(".bars").textContent()).not.toMatch(/\d|✓/);
    await next();
    await expect
      .poll(() => page.locator(".bars li b").allInnerTexts())
      .toEqual(["0 → 1", "2 → 1", ...Array(5).fill("0")]);
    await page.keyboard.press("End");
    expect((await boardOf(page)).join("")).not.toContain("B");
    expect(others()).toEqual([]);
  });

  test.each(["battleship", "pirates"])(
    "the bundled %s lecture replays every caption in order",
    async (name) => {
      const server = await serve();
      const room = await startClass(server);
      const said = [];
      const { last } = (await room.host("PUT", "/lesson", { name })).body.lesson;
      for (let at = 0; at < last; at++) {
        const { lesson, round } = (await room.host("POST", "/lesson/next", { at })).body;
        if (lesson.say && round?.mode !== "race" && lesson.say !== said.at(-1)) said.push(lesson.say);
      }
      const path = join(tempFolder(), "lecture.html");
      writeFileSync(path, (await room.host("GET", "/lecture.html")).body);
      const { page, others } = await openOffline(path);
      await page.locator(".caption").waitFor();
      const captions = await page.evaluate(async () => {
        const seen = [];
        const slider = document.querySelector("input");
        for (let left = Number(slider.max); left >= 0; left--) {
          const text = document.querySelector(".caption").textContent;
          if (text && text !== seen.at(-1)) seen.push(text);
          document.querySelector('[aria-label="Step forward"]').click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        return seen;
      });
      expect(captions).toEqual(said);
      expect(others()).toEqual([]);
    },
  );

  test("a crowd's turn shows its votes, and a class with no game says so", async () => {
    const server = await serve();
    const room = await startClass(server);
    const path = join(tempFolder(), "lecture.html");
    const save = async () => writeFileSync(path, (await room.host("GET", "/lecture.html")).body);
    await save();
    const { page } = await openOffline(path);
    await sees(page, "no demo and no crowd game");
    await room.round("crowd", { kind: "pirates", map: { name: "open-water" }, voteSeconds: null });
    await (await room.join()).vote("1.1", "e");
    await room.host("POST", "/ballot/close", { ballot: "1.1" });
    await save();
    await page.reload();
    await expectBars(page, ["East 1"]);
  });

  test("another site can frame a game, which uses no token, and can frame no other page", async () => {
    const server = await serve();
    const game = await newGame(server);
    const { code } = await startClass(server);
    const closed = [
      "",
      "editor",
      "join",
      `join/${code}`,
      `class/${code}`,
      `host/${code}`,
      `play/${game.id}`,
      `watch/${game.id}`,
    ];
    for (const path of [...closed, `api/games/${game.id}/replay.html`, `embed/${game.id}/x`]) {
      const { headers } = await server.api("GET", `/${path}`);
      expect(headers.get("x-frame-options")).toBe("SAMEORIGIN");
      expect(headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
    }
    const frame = `<iframe src="${server.url}/embed/${game.id}#token=${game.token}" width="500" height="400"></iframe>`;
    const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(frame));
    await once(course.listen(0, "127.0.0.1"), "listening");
    afterTest(() => course.close().closeAllConnections());

    // This browser holds the game's token, since both are on one host.
    const page = await open(`${server.url}/play/${game.id}#token=${game.token}`);
    await reaches(page, 2);
    const sent = [];
    page.on("request", (request) => sent.push(JSON.stringify(request.headers())));
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    await page.goto(`http://127.0.0.1:${course.address().port}`);
    const embedded = page.frameLocator("iframe");
    await reaches(embedded, 2);
    await play(server, game, "2 0");
    await reaches(embedded, 3);
    await embedded.locator("canvas").click();
    await embedded.getByLabel("Timeline").fill("1");
    await reaches(embedded, 1);
    expect(await embedded.locator("a, [data-entry]").count()).toBe(0);
    expect(await embedded.locator("html").evaluate((root) => root.scrollHeight)).toBe(400);
    expect(sent.join()).toContain('"join"');
    expect(sent.join()).not.toMatch(new RegExp(`authorization|${game.token}`, "i"));
    expect((await viewOf(server, game)).seq).toBe(3);
  });
});
