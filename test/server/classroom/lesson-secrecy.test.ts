import { describe, expect, test } from "vitest";
import { startLesson } from "../../support/lesson.ts";
import { serve } from "../../support/server.ts";

describe("secrecy", () => {
  test("notes, coming captions, answers and ships reach no student or projector before their time", async () => {
    const text = `title: Secrets
steps:
  - start: { kind: battleship, map: "2 3\\n~B~\\nBB~\\n" }
    note: NOTE-0
    section: SECTION
    say: TIME-1
  - ask: 0 1 TIME-2
    reveal: TIME-3
    note: NOTE-1
  - ask: { error: "1 2\\nB?\\n" }
    reveal: TIME-5
  - enter: TIME-6
  - panes: [file]
  - start: again
`;
    const lesson = await startLesson(await serve(), { text });
    const ann = await lesson.join();
    const screens = [await lesson.screen(), await lesson.screen(ann.token)];
    const [anyone, student] = [lesson.as(undefined), ann.call];
    for (let at = 1; at <= 8; at++) {
      const { round } = await lesson.next();
      const heard = [];
      for (const screen of screens) {
        await screen.join(round.game);
        await screen.find((message) => message.lesson?.at === at);
        heard.push(...screen.texts);
      }
      for (const call of [anyone, student])
        for (const path of ["", "/me"]) heard.push(JSON.stringify((await call("GET", path)).body));
      const all = heard.join("\n");
      expect(all).not.toMatch(/NOTE|SECTION|~B~/);
      const times = [...new Set(all.match(/(?<=TIME-)\d/g))].map(Number).sort();
      expect(times).toEqual([1, 2, 3, 5, 6].filter((time) => time <= at));
      expect(all.includes('"answer":"not_coordinates"')).toBe(at >= 3);
      expect(all.includes("expected ~ or B")).toBe(at >= 5);
      expect((await student("GET", "/round/file")).status).toBe(at === 7 ? 200 : 403);
    }
  });

  test("a lesson's routes are the host's alone", async () => {
    const lesson = await startLesson(await serve());
    const ann = await lesson.join();
    const routes = ["GET /lessons", "GET /lesson", "GET /lesson.yaml", "PUT /lesson", "DELETE /lesson"];
    const presses = ["lesson/next", "lesson/back", "lesson/jump", "round/next", "round/back"];
    for (const call of [lesson.as(undefined), ann.call]) {
      for (const route of [...routes, ...presses.map((path) => `POST /${path}`)]) {
        const [method, path] = route.split(" ");
        const body = method === "GET" ? undefined : { at: 0, to: 1, name: "pirates" };
        expect([route, (await call(method, path, body)).status]).toEqual([route, 403]);
      }
    }
  });
});
