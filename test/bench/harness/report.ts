import { readFileSync } from "node:fs";
import { availableParallelism, cpus, release, totalmem, type } from "node:os";

export const machine = {
  cpu: cpus()[0]?.model.trim(),
  cores: availableParallelism(),
  memoryGB: Math.round(totalmem() / 2 ** 30),
  system: `${type()} ${release()}`,
  node: process.version,
};

/** On a virtual machine, the time that its cores had work, and the part of it that the host gave to others. Linux only. */
export function processorTicks() {
  if (process.platform !== "linux") return null;
  const [, user, nice, system, _idle, _disk, irq, softIrq, stolen] = readFileSync("/proc/stat", "utf8")
    .split(/\s+/, 9)
    .map(Number);
  return { stolen, wanted: user + nice + system + irq + softIrq + stolen };
}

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
