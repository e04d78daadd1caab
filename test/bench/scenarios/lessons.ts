import { MAX_LESSON_BYTES } from "../../../shared/class-limits.ts";
import { timed, under } from "../harness/measure.ts";
import { INSTRUCTOR_KEY, longGame, startCrowsnest } from "../harness/servers.ts";

const HEAD = "title: Large\nsteps:\n";
const start = (side) =>
  `  - start: { kind: battleship, shots: 99999, map: ${JSON.stringify(longGame(side).map.text)} }\n`;
const repeat = (count, step) => Array.from({ length: count }, (_, index) => step(index)).join("");
const square = (index) => `${Math.floor(index / 200)} ${index % 200}`;

/** Each is at one of a lesson's limits, or at `share` of it. */
function lessonsAt(share) {
  const [steps, bytes] = [2000 * share - 1, MAX_LESSON_BYTES * share];
  const choice = (index) =>
    `  - code: int x${index};\n    ask: { choose: Which one?, options: [a, b, c, d, e, f], answer: A }\n    say: A caption for the room.\n`;
  return {
    "2,000 choices with code": HEAD + repeat(steps + 1, choice),
    "2,000 questions on the largest map":
      HEAD + start(200) + repeat(steps, (index) => `  - ask: ${square(index)}\n`),
    "1 MiB of maps": HEAD + start(200) + repeat(Math.floor(25 * share), () => "  - start: again\n"),
    "200 rounds": HEAD + start(60) + repeat(200 * share - 1, () => "  - start: again\n"),
    "256 KiB of mistakes": HEAD + repeat(steps, () => `  - {${"a,".repeat(bytes / steps / 2 - 5)}}\n`),
    "20 KiB of mistakes": HEAD + repeat(160, () => `  - {${"a,".repeat(60)}}\n`),
  };
}

/** Each lesson is the first that its server loads, so that no code is warm. */
export async function loadingLessons({ tiny }) {
  const rows = [];
  for (const [name, text] of Object.entries(lessonsAt(tiny ? 0.02 : 1))) {
    const server = await startCrowsnest();
    const { code, token } = await server.api("POST", "/api/classes", { body: {}, token: INSTRUCTOR_KEY });
    const body = { base64: Buffer.from(text).toString("base64") };
    let loaded = true;
    const figures = await timed(server, () =>
      server.api("PUT", `/api/classes/${code}/lesson`, { body, token }).catch((error) => {
        loaded = false;
        if (!name.endsWith("mistakes") || !error.message.includes("bad_lesson")) throw error;
      }),
    );
    rows.push({ name, KiB: text.length / 1024, loaded: String(loaded), ...figures });
    await server.stop();
  }
  const longest = Math.max(...rows.map((row) => row["pause ms"]));
  return { rows, targets: [under("longest pause in ms while a lesson loads", longest, 100)] };
}
