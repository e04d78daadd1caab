import { reportOf, SWAPPED } from "../../support/lab.ts";
import { openScreen } from "../harness/classroom.ts";
import { eachSecond, quantile, spread, timed, under } from "../harness/measure.ts";
import { INSTRUCTOR_KEY, startCrowsnest } from "../harness/servers.ts";

const REPORTS = [
  reportOf({ "Hits and misses": SWAPPED, Winning: SWAPPED }),
  reportOf({ Losing: "one shot too many" }),
];

/** Each student has their page open, and sends a result a second. The revision tells when the projector has one. */
export async function lab({ tiny }) {
  const [size, each] = tiny ? [3, 2] : [300, 20];
  const server = await startCrowsnest();
  const { code, token } = await server.api("POST", "/api/classes", { body: {}, token: INSTRUCTOR_KEY });
  const path = `/api/classes/${code}`;
  await server.api("POST", `${path}/rounds`, { body: { mode: "lab", kind: "battleship" }, token });
  const students = [];
  while (students.length < size) {
    const seat = await server.api("POST", `${path}/students`, { body: {} });
    await openScreen(server, code, seat.token);
    students.push({ path: new URL((await server.api("GET", `${path}/me`, seat)).sendTo).pathname, runs: 0 });
  }
  const views = [];
  let heard = () => {};
  await openScreen(server, code, token);
  await openScreen(server, code, undefined, ({ type, revision }) => {
    if (type === "class") heard(views.push({ revision, time: performance.now() }));
  });

  let sent = [];
  const { "pause ms": pause } = await timed(server, async () => {
    sent = await eachSecond(students, each, async (student) => {
      const time = performance.now();
      const { revision } = await server.api("POST", student.path, { body: REPORTS[student.runs++ % 2] });
      return { time, revision };
    });
  });
  const last = Math.max(...sent.map(({ revision }) => revision));
  while (views.at(-1).revision < last)
    await new Promise((resolve) => {
      heard = resolve;
    });
  const lags = sent.map(({ time, revision }) => views.find((view) => view.revision >= revision).time - time);
  return {
    rows: [{ students: size, results: lags.length, ...spread(lags), "pause ms": pause }],
    targets: [under(`the projector's lag with ${size} students sending, p99 ms`, quantile(lags, 0.99), 500)],
  };
}
