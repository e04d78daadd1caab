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
  const odd = ["", " 007 ", "*a: #1", "[1.0]", "null", "a\u00a0b", "'", "‘2 0’", "–1 2", "say:A"];
  for (const input of odd) await demo.enter(input);
  await ask({ input: "0 1" });
  await demo.enter("0 0");
  const { game, seq } = await demo.game();
  await server.api("POST", `/api/games/${game}/branch`, { token: demo.token, body: { seq: seq - 1 } });
  await ask({ ask: "square", square: [1, 0] });
  await ask({ ask: "error", map: { name: "broken/battleship-row-length" } });
  await ask({ input: "Is this a shot?" });
  const options = ["B", "f(a, b) #1", "say:A", '"\\n"'];
  await ask({ ask: "choice", choose: "Which: this?", options, answer: "B" });
  await ask({ ask: "choice", choose: "A poll", options: ["yes", "no"] });
  await ask({ ask: "ending", input: "1 0" });

  const text = (await demo.host("GET", "/lesson.yaml")).body;
  expect(parse(text).steps.slice(-3, -1)).toEqual([
    { ask: { choose: "Which: this?", options, answer: "b" } },
    { ask: { choose: "A poll", options: ["yes", "no"] } },
  ]);
  const copy = await startLesson(server, { text });
  const answers = [];
  for (let { at, last } = (await copy.view()).lesson; at < last; at++)
    answers.push((await copy.next()).result?.answer);
  expect(answers.filter(Boolean)).toEqual(["hit", "1 0", "row_length", "not_coordinates", "B", "won"]);
  const played = await copy.game();
  expect(await copy.entriesOf(played.game)).toEqual([...odd, "0 1", "Is this a shot?", "1 0"]);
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
