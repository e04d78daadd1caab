import { checksOf } from "../../server/programs/judge/reference.ts";

export const SWAPPED = "row and column swapped";

const sea = (row, col) =>
  Array.from({ length: 5 }, (_, at) => (at === row ? "M".padStart(col + 1, "~") : "").padEnd(7, "~"));

/** A result as the checker sends it. `failing` gives each failed check's mistake. */
export function reportOf(failing = {}, more = {}) {
  const checks = checksOf("battleship").plans.map(({ name, points }) => ({
    name,
    of: points,
    result: failing[name] ? "failed" : "passed",
    mistake: failing[name],
  }));
  const { rows } = checksOf("battleship").plans[0].games[0];
  const example = { mistake: SWAPPED, rows, shots: 9, inputs: ["1 2"], actual: sea(2, 1) };
  return {
    kind: "battleship",
    compiled: true,
    checks,
    examples: Object.values(failing).includes(SWAPPED) ? [example] : [],
    ...more,
  };
}

export async function sendTo(url, report) {
  const response = await fetch(url, {
    method: "POST",
    body: typeof report === "string" ? report : JSON.stringify(report),
  });
  return { status: response.status, ...(await response.json()) };
}
