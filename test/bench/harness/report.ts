import { availableParallelism, cpus, release, totalmem, type } from "node:os";

export const machine = {
  cpu: cpus()[0]?.model.trim(),
  cores: availableParallelism(),
  memoryGB: Math.round(totalmem() / 2 ** 30),
  system: `${type()} ${release()}`,
  node: process.version,
};

function cell(value) {
  if (typeof value !== "number") return String(value ?? "");
  return value.toLocaleString(
    "en",
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** In Markdown. */
export function table(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))];
  const widths = columns.map((_, index) => Math.max(3, ...lines.map((line) => line[index].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((text, index) => text.padEnd(widths[index])).join(" | ")} |`)
    .join("\n");
}

export function targetTable(targets) {
  const verdict = (met) => (met === null ? "not judged" : met ? "met" : "MISSED");
  return table(
    targets.map(({ name, goal, measured, met }) => ({ target: name, goal, measured, "": verdict(met) })),
  );
}
