import { TestRunner } from "vitest";

/** Called by a test that takes seconds, so that `npm run test:quick` leaves it out. */
export function skipIfQuick() {
  if (process.env.QUICK_TESTS) TestRunner.getCurrentTest()?.context.skip();
}
