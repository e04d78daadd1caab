import { expect, test } from "vitest";
import { parse } from "yaml";
import { startClass } from "../../support/classroom.ts";
import { giving, LAST, startLesson } from "../../support/lesson.ts";
import { serve } from "../../support/server.ts";

test("a demo downloads as a lesson that gives the same demo", async () => {
  const server = await serve();
  const demo = giving(server, await startClass(server));
  expect((await demo.host("GET", "/lesson.yaml")).status).toBe(404);
  await demo.round("demo", { map: { text: "Title\r\n2 2\r\n~ b\r\nB\u00a0~\r\n" }, shots: 3 });
  const ask = async (question) =>
    demo.host("POST", "/ballot/close", {
      ballot: (await demo.host("POST", "/ballot", question)).body.ballot.id,
    });
  const odd = ["", " 007 ", "*a: #1", "[1.0]", "null", "a\u00a0b", "'"];
  for (const input of odd) await demo.enter(input);
  await ask({ input: "0 1" });
  await demo.enter("0 0");
  const { game, seq } = await demo.game();
  await server.api("POST", `/api/games/${game}/branch`, { token: demo.token, body: { seq: seq - 1 } });
  await ask({ ask: "square", square: [1, 0] });
  await ask({ ask: "error", map: { name: "broken/battleship-row-length" } });
  await ask({ ask: "ending", input: "1 0" });

  const copy = await startLesson(server, { text: (await demo.host("GET", "/lesson.yaml")).body });
  const answers = [];
  for (let { at, last } = (await copy.view()).lesson; at < last; at++)
    answers.push((await copy.next()).result?.answer);
  expect(answers.filter(Boolean)).toEqual(["hit", "1 0", "row_length", "won"]);
  const played = await copy.game();
  expect(await copy.entriesOf(played.game)).toEqual([...odd, "0 1", "1 0"]);
  expect(played.status).toEqual((await demo.game()).status);
});

test("a lesson's demo downloads with its captions", async () => {
  const lesson = await startLesson(await serve());
  await lesson.next(LAST);
  expect(parse((await lesson.host("GET", "/lesson.yaml?round=1")).body).steps).toMatchObject([
    { start: { shots: 3 }, say: "First caption" },
    { enter: "1 1" },
    { ask: "1 2", say: "Asking", reveal: "Answered" },
    { enter: "3 3" },
  ]);
});
