import { expect, test } from "vitest";
import { pace } from "../../../server/base/pace.ts";

/** Uses up a whole slice. */
function spin() {
  for (const end = performance.now() + 11; performance.now() < end; );
}

test("jobs that all wake at once run in order, with other work let in between", async () => {
  const events = [];
  await pace();
  spin();
  const job = async (number) => {
    await pace();
    events.push(number);
    setImmediate(() => events.push("other work"));
    spin();
  };
  await Promise.all([1, 2, 3, 4, 5, 6].map(job));
  expect(events.filter(Number.isInteger)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(events.indexOf("other work")).toBe(2);
});
