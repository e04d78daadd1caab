import { defineConfig } from "vitest/config";

const COMMON = {
  // Generous, because they only bound a hang: no test measures time.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
  maxWorkers: 2,
};

/** These replace a module or the clock, so they cannot share a process with other files. */
const MOCKING = ["engine/machine", "base/remove", "socket/fan-out"].map(
  (name) => `test/server/${name}.test.ts`,
);
const QUICK = { ...COMMON, env: { QUICK_TESTS: "true" } };

/** `--mode` chooses the suites. The quick ones share a process, which then loads the server's code only once. */
const SUITES = {
  test: { include: ["test/**/*.test.ts"], exclude: ["test/opt-in/**"] },
  "opt-in": { include: ["test/opt-in/*.test.ts"] },
  quick: {
    projects: [
      {
        test: {
          ...QUICK,
          name: "together",
          include: ["test/{client,server}/**/*.test.ts", "test/docs.test.ts"],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { test: { ...QUICK, name: "alone", include: MOCKING } },
    ],
  },
};

export default defineConfig(({ mode }) => ({
  test: { ...COMMON, ...SUITES[mode], globalSetup: "test/support/before-tests.ts" },
}));
