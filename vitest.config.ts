import { defineConfig } from "vitest/config";

/** `--mode` chooses the suites. These need no browser, Redis or compiler, and take about a minute. */
const QUICK = ["test/client/**/*.test.ts", "test/server/**/*.test.ts", "test/docs.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    include: { quick: QUICK, "opt-in": ["test/opt-in/*.test.ts"] }[mode] ?? ["test/**/*.test.ts"],
    exclude: mode === "opt-in" ? [] : ["test/opt-in/**"],
    env: mode === "quick" ? { QUICK_TESTS: "true" } : {},
    globalSetup: "test/support/before-tests.ts",
    // Generous, because they only bound a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: 2,
  },
}));
