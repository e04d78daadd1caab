import fc from "fast-check";
import { expect, test } from "vitest";
import { RefusalCode } from "../../shared/errors.ts";
import { startClass } from "../support/classroom.ts";
import { skipIfQuick } from "../support/quick.ts";
import { newGame, serve, spawnServer } from "../support/server.ts";
import { connect } from "../support/socket.ts";

const noisy = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, good]) => [
        key,
        fc.oneof({ weight: 3, arbitrary: good }, fc.jsonValue({ maxDepth: 2 })),
      ]),
    ),
    { requiredKeys: [] },
  );

test("any socket message from a spectator gets an answer or a coded error, and changes nothing", async () => {
  const server = await serve({ limits: { messageBurst: 1e6 } });
  const { id } = await newGame(server);
  const { code } = await startClass(server);
  const client = await connect(server);
  const text = fc.string({ unit: "binary", maxLength: 20 });
  const message = noisy({
    type: fc.constantFrom("join", "command", "join_class", "vote", "__proto__", "snapshot"),
    game: fc.constantFrom(id, "constructor", "\0"),
    class: fc.constantFrom(code, "ß", "toString"),
    since: fc.integer({ min: -2, max: 4 }),
    ...Object.fromEntries(["id", "input", "ballot", "choice"].map((key) => [key, text])),
  });
  const anything = fc.oneof(
    { weight: 5, arbitrary: message.map((each) => JSON.stringify(each)) },
    fc.json(),
    text,
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(anything, async (data) => {
    const answer = client.find(({ type }) => /joined|error/.test(type), client.messages.length);
    client.ws.send(data);
    const { type, code } = await answer;
    if (type === "error") expect(["bad_message", "not_found", "forbidden"]).toContain(code);
  });
  await fc.assert(property, { seed: 3, numRuns: 1500 });
  expect(client.ofType("joined").length).toBeGreaterThan(0);
  expect((await server.api("GET", `/api/games/${id}`)).body.seq).toBe(2);

  client.ws.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect(await client.closed).toBe(1007);
  expect((await server.api("GET", "/healthz")).status).toBe(200);
});

test("any body, with a good token too, gets an answer or a coded error", async () => {
  skipIfQuick();
  const server = await serve({ limits: { messageBurst: 1e6 } });
  const game = await newGame(server);
  const room = await startClass(server);
  const routes = fc.constantFrom(
    ["POST", "/api/games"],
    ["POST", "/api/games/%E0%A4/commands"],
    ...["commands", "map", "branch", "again"].map((path) => [
      "POST",
      `/api/games/${game.id}/${path}`,
      game.token,
    ]),
    ...["rounds", "students", "ballot", "ballot/close"].map((path) => [
      "POST",
      `/api/classes/${room.code}/${path}`,
      room.token,
    ]),
    ...["", "/round"].map((path) => ["PATCH", `/api/classes/${room.code}${path}`, room.token]),
  );
  const body = noisy({
    kind: fc.constantFrom("battleship", "pirates"),
    mode: fc.constantFrom("demo", "crowd", "race"),
    map: fc.oneof(
      fc.constant({ name: "good1" }),
      fc.constant({ name: "../../package" }),
      fc.record({ text: fc.string() }),
    ),
    ...Object.fromEntries(["shots", "seq", "voteSeconds"].map((key) => [key, fc.nat(9)])),
    ...Object.fromEntries(
      ["input", "name", "ballot", "spotlight"].map((key) => [key, fc.string({ unit: "binary" })]),
    ),
  });
  const property = fc.asyncProperty(
    routes,
    fc.oneof({ weight: 9, arbitrary: body }, fc.string()),
    async ([method, path, token], body) => {
      const answer = await server.api(method, path, { token, body });
      expect([200, 201, 400, 404, 409, 422]).toContain(answer.status);
      if (answer.status >= 400 && answer.status !== 422)
        expect(RefusalCode.options).toContain(answer.body.error.code);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 600 });
});

test("a body full of white space that is no base64 is refused", async () => {
  const map = { base64: `${" ".repeat(1_000_000)}*` };
  const answer = await (await spawnServer()).api("POST", "/api/games", { body: { kind: "pirates", map } });
  expect(answer.body.error.code).toBe("bad_message");
});
