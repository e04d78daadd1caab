// A full lecture hall, and ten at once, with every limit at its default.
import { Lesson } from "../harness/classroom.ts";
import { cleanUp } from "../harness/clean-up.ts";
import { atMost, count, cpuDuring, eachSecond, quantile, spread, under } from "../harness/measure.ts";
import { startCrowsnest } from "../harness/servers.ts";

async function teach(mode, classes, size, seconds) {
  const server = await startCrowsnest();
  const lessons = [];
  while (lessons.length < classes) lessons.push(await Lesson.open(server, mode, size));
  const started = performance.now();
  await Promise.all(lessons.map((lesson) => lesson.fill()));
  const joining = performance.now() - started;
  for (const lesson of lessons) await lesson.startRound();

  // Interleaved, so that every class is busy all through the second.
  const students = lessons.flatMap((lesson) => lesson.students).sort((a, b) => a.index - b.index);
  let lags = [];
  await server.ask("watchPauses");
  const cpu = await cpuDuring([server], async () => {
    lags = await eachSecond(students, seconds, (student) => student.act());
  });
  const pause = await server.ask("longestPause");
  cleanUp();
  const counted = (lag) => lag !== null;
  const shown = lags.filter(counted);
  return {
    students: students.length,
    classes,
    "all joined ms": joining,
    shown: shown.length,
    "too late": lags.length - shown.length,
    cores: cpu / seconds / 1e6,
    ...spread(shown),
    // By then a new server has compiled its path from command to projector.
    "p99 ms, last 70%": quantile(lags.slice(0.3 * lags.length).filter(counted), 0.99),
    "pause ms": pause,
  };
}

async function compareSizes(mode, tiny) {
  const [size, seconds] = tiny ? [3, 1] : [300, 10];
  const [one, ten] = [await teach(mode, 1, size, seconds), await teach(mode, 10, size, seconds)];
  return {
    rows: [one, ten],
    targets: [
      atMost(`${mode}: ms for ${size} students to join`, one["all joined ms"], 3000),
      under(`${mode}: the projector's lag with ${size} students, p99 ms`, one["p99 ms"], 250),
      atMost(
        `${mode}: CPU for ${count(size * 10)} students over that for ${size}`,
        ten.cores / one.cores,
        10,
      ),
      // A server that fell behind would look cheap.
      under(`${mode}: the projector's lag with ${count(size * 10)} students, p99 ms`, ten["p99 ms"], 250),
      atMost(`${mode}: the longest pause, ms`, Math.max(one["pause ms"], ten["pause ms"]), 100),
    ],
  };
}

export const crowd = ({ tiny }) => compareSizes("crowd", tiny);
export const race = ({ tiny }) => compareSizes("race", tiny);
