// Vitest's global setup. The command, the worker tasks and the pages that the tests use come from dist.
import { buildAndSay } from "../../scripts/build.ts";

export async function setup(project) {
  project.onTestsRerun(buildAndSay);
  await buildAndSay();
}
