import { describe, expect, test } from "vitest";
import { pirates } from "../../../shared/games/pirates.ts";
import { readingsOf } from "../../../shared/house-rules.ts";
import { startClass } from "../../support/classroom.ts";
import { newGame, play, runCli, serve } from "../../support/server.ts";
import { enter, startGame } from "../games/play.ts";
import { seaWith } from "../games/seas.ts";

const PASSES = { sharkAtIce: "passes", firstMover: "battleship" };
const DIES = { sharkAtIce: "dies", firstMover: "sharks" };
const LAGOON = { kind: "pirates", map: { name: "shark-lagoon" } };
const UNWINNABLE =
  "This map cannot be won under these house rules (sharks pass under ice): no line of play escapes.";

const viewOf = async (server, { id }) => (await server.api("GET", `/api/games/${id}`)).body;
const post = (server, path, body, token = undefined) => server.api("POST", `/api/${path}`, { body, token });

test("a game goes on rightly after a restart, under each reading", async () => {
  // After one turn a shark may be on the iceberg; the other is destroyed only if sharks move first.
  const rows = seaWith("$B     $*       P");
  const first = await serve();
  const games = [];
  for (const rules of readingsOf("pirates")) {
    const game = await newGame(first, { kind: "pirates", map: { text: pirates.writeMap(rows) }, rules });
    await play(first, game, "wait");
    games.push({ game, rules });
  }
  await first.stop();

  const second = await serve({ data: first.data });
  const boards = new Set();
  for (const { game, rules } of games) {
    const through = startGame("pirates", rows, undefined, rules);
    for (const input of ["wait", "e", "e"]) enter(through, input);
    const { body } = await play(second, game, "e", "e");
    expect([body.board, body.status, body.rules]).toEqual([
      through.view.board,
      through.view.status,
      through.view.rules,
    ]);
    boards.add(body.board.join());
  }
  expect(boards.size).toBe(6);
});

test("a view has the rules in full, unless they are the defaults", async () => {
  const server = await serve();
  const rulesOf = async (rules) => (await viewOf(server, await newGame(server, { ...LAGOON, rules }))).rules;
  expect(await rulesOf({ sharkAtIce: "passes" })).toEqual(PASSES);
  expect(await rulesOf({ sharkAtIce: "stays" })).toBeUndefined();
  expect(await rulesOf({})).toBeUndefined();
});

test.each([
  ["again", {}, DIES],
  ["again", { map: { name: "open-water" } }, DIES],
  ["again", { rules: { sharkAtIce: "passes" } }, PASSES],
  ["again", { rules: {} }, undefined],
  ["again", { kind: "battleship", map: { name: "pond" } }, undefined],
  ["branch", { seq: 4 }, DIES],
  ["branch", { seq: 4, rules: PASSES }, PASSES],
  ["branch", { seq: 0, rules: {} }, undefined],
])("%s with %j has the rules %j", async (route, body, rules) => {
  const server = await serve();
  const game = await newGame(server, { ...LAGOON, rules: DIES });
  await play(server, game, "wait");
  const sequel = (await post(server, `games/${game.id}/${route}`, body, game.token)).body;
  expect((await play(server, sequel, "wait")).body.rules).toEqual(rules);
  expect((await viewOf(server, game)).rules).toEqual(DIES);
});

test.each([
  [undefined, DIES],
  [PASSES, PASSES],
  [{}, undefined],
])("a game made before its map, which comes with %j, has the rules %j", async (rules, expected) => {
  const server = await serve();
  const game = await newGame(server, { kind: "pirates", map: undefined, rules: DIES });
  await post(server, `games/${game.id}/map`, { map: LAGOON.map, rules }, game.token);
  expect((await viewOf(server, game)).rules).toEqual(expected);
});

test.each([
  [{ ...LAGOON, rules: { sharkAtIce: "melts" } }, "sharkAtIce"],
  [{ ...LAGOON, rules: { sharksAtIce: "dies" } }, "sharksAtIce"],
  [{ kind: "battleship", map: { text: "B" }, rules: DIES }, "Battleship has no setting sharkAtIce"],
])("%j is refused by name", async (body, cause) => {
  const server = await serve();
  for (const path of ["games", "maps/check", "maps/generate"]) {
    const answer = await post(server, path, body);
    expect([answer.status, answer.body.error.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("the solver, the checker and the generator obey them", async () => {
  const server = await serve();
  const solve = async (map, rules) => (await post(server, "maps/solve", { map, rules })).body;
  expect((await solve(LAGOON.map, DIES)).moves).toHaveLength(16);
  expect(await solve(LAGOON.map, PASSES)).toEqual({ result: "impossible" });

  const generate = async (rules) =>
    (await post(server, "maps/generate", { kind: "pirates", seed: 1, difficulty: "hard", rules })).body;
  const problemsOf = async ({ text }) =>
    (await post(server, "maps/check", { kind: "pirates", map: { text }, rules: PASSES })).body.problems;
  expect(await problemsOf(await generate({}))).toEqual([
    { severity: "warning", code: "unwinnable", message: UNWINNABLE },
  ]);
  expect(await problemsOf(await generate(PASSES))).toEqual([]);

  const random = await newGame(server, {
    kind: "pirates",
    map: { random: { difficulty: "hard" } },
    rules: PASSES,
  });
  const hint = await server.api("GET", `/api/games/${random.id}/hint`, { token: random.token });
  expect(hint.body.solution.result).toBe("escape");
});

test("every game of a round has them, and the host is warned if they bar a win", async () => {
  const server = await serve();
  const room = await startClass(server);
  const student = await room.join();
  expect((await room.round("demo", { ...LAGOON, rules: DIES })).body.warning).toBeUndefined();
  expect((await viewOf(server, { id: (await room.view()).round.game })).rules).toEqual(DIES);

  expect((await room.round("race", { ...LAGOON, rules: PASSES })).body.warning).toBe(UNWINNABLE);
  expect((await room.view()).round.rules).toEqual(PASSES);
  await expect.poll(async () => (await student.me()).game).not.toBeNull();
  expect((await viewOf(server, { id: (await student.me()).game })).rules).toEqual(PASSES);
});

describe("the commands", () => {
  const passes = ["--shark-at-ice", "passes"];

  test("solve, check and generate take the flags", async () => {
    const solved = await runCli([
      "solve",
      "shark-lagoon",
      "--shark-at-ice",
      "dies",
      "--first-mover",
      "sharks",
    ]);
    expect(solved.stdout).toContain("takes 16 moves");
    expect((await runCli(["check", "pirates", "shark-lagoon", ...passes])).stdout).toContain(UNWINNABLE);
    const generate = async (...flags) =>
      (await runCli(["generate", "pirates", "--seed", "1", ...flags])).stdout;
    expect(await generate(...passes)).not.toBe(await generate());
  });

  test("a game on a server is played under them, with a warning", async () => {
    const server = await serve();
    const { stdout, stderr } = await runCli([
      "bot",
      "pirates",
      "shark-lagoon",
      ...passes,
      "--server",
      server.url,
      "--pace",
      "0",
    ]);
    expect(stderr).toBe(`WARNING: ${UNWINNABLE}\n`);
    expect(await viewOf(server, { id: /watch\/(\w+)/.exec(stdout)[1] })).toMatchObject({
      state: "lost",
      rules: PASSES,
    });
  });

  test.each([
    [["pirates", "open-water", "--first-mover", "whales"], "battleship, sharks"],
    [["check", "battleship", "good1", ...passes], "Battleship has no house rule --shark-at-ice"],
  ])("%j is a wrong argument", async (args, cause) => {
    expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  });
});
