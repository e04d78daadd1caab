import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { keepKey } from "../../../server/access/key-file.ts";
import { keyFor } from "../../../server/cli/common/key.ts";
import { classOn, startClass } from "../../support/classroom.ts";
import { startNginx } from "../../support/nginx.ts";
import { play, runCli, serve, spawnServer, tempFolder } from "../../support/server.ts";
import { joined } from "../../support/socket.ts";

test.skipIf(lacks("nginx"))(
  "neither a bare nginx nor the server's own machine stands in for the key",
  async () => {
    const maps = tempFolder();
    writeFileSync(join(maps, "exam.txt"), "1 3\n~B~\n");
    const server = await serve({ maps });
    const { code } = await startClass(server);
    const exam = { kind: "battleship", map: { name: "exam" } };

    for (const site of [await startNginx([server], "bare"), server]) {
      const attempts = async (token) => [
        (await site.api("GET", "/api/classes", { token })).status,
        (await site.api("POST", `/api/classes/${code}/host-token`, { token })).status,
        (await site.api("POST", "/api/games", { token, body: exam })).status,
        (await site.api("GET", "/api/maps", { token })).body.maps.some(({ name }) => name === "exam"),
      ];
      expect(await attempts(undefined)).toEqual([403, 403, 422, false]);
      expect(await attempts(server.key)).toEqual([200, 201, 201, true]);
      expect((await site.api("GET", `/api/classes/${code}/marks.csv`)).status).toBe(403);
      expect((await site.api("PUT", `/api/classes/${code}/host-token`)).status).toBe(403);

      // A newcomer's own class gives a bundled lecture, and no way to the instructor's maps, even by a new link.
      const own = await startClass(site, null);
      expect((await own.host("PUT", "/lesson", { name: "battleship" })).status).toBe(200);
      expect((await own.round("demo", exam)).body.error.code).toBe("not_found");
      await own.round("demo");
      const again = `/api/games/${(await own.view()).round.game}/again`;
      expect((await site.api("POST", again, { token: own.token, body: exam })).body.error.message).toContain(
        "exam",
      );
      const renewed = classOn(site, own.code, (await own.host("PUT", "/host-token")).body.token);
      expect((await renewed.round("demo", exam)).body.error.code).toBe("not_found");
    }
  },
);

test("the printed key is the data folder's, lasts over a restart, and is new once its file is deleted", async () => {
  const server = await spawnServer();
  const { key } = server;
  const file = join(server.data, "instructor-key");
  expect(readFileSync(file, "utf8")).toBe(`${key}\n`);
  await server.restart();
  expect(server.key).toBe(key);
  rmSync(file);
  await server.restart();
  expect((await server.api("GET", "/api/classes", { token: key })).status).toBe(403);
  expect((await server.asInstructor("GET", "/api/classes")).status).toBe(200);
});

test("a command takes the data folder's key only for a server on this machine", () => {
  const data = tempFolder();
  const key = keepKey(data);
  expect(keyFor("http://localhost:3000", { data })).toBe(key);
  expect(keyFor("https://games.example", { data })).toBeUndefined();
});

test("a key that no browser can send is refused at start, and one in Latin-1 signs in", async () => {
  const env = { CROWSNEST_INSTRUCTOR_KEY: "ключ" };
  expect(await runCli(["--port", "0", "--data", tempFolder()], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cannot be sent by a browser"),
  });
  const server = await serve({ instructorKey: "clé secrète" });
  expect((await server.asInstructor("GET", "/api/classes")).status).toBe(200);
});

test("a replaced host link opens nothing, even on a socket that it had opened", async () => {
  const server = await serve();
  const lost = await startClass(server);
  await lost.round("demo");
  const { game } = (await lost.view()).round;
  const [screen, player] = [await lost.screen(lost.token), await joined(server, game, lost.token)];

  const { token } = (await server.asInstructor("PUT", `/api/classes/${lost.code}/host-token`)).body;
  await expect.poll(() => screen.ofType("error")).toMatchObject([{ code: "forbidden" }]);
  expect(await player.command(game, "0 0")).toMatchObject({ code: "forbidden" });
  expect((await lost.host("GET", "/marks.csv")).status).toBe(403);
  expect((await play(server, { id: game, token }, "0 0")).body.outcome).toBe("miss");
});
