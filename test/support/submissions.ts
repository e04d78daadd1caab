import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { fixture, runCli, tempFolder } from "./server.ts";

/** A fixture's source with its switches written in, since a marked program gets none of the environment. */
export function sourceOf(file, switches = "") {
  const text = JSON.stringify(switches);
  return fixture("programs", file)
    .replaceAll('getenv("SWITCHES")', text)
    .replace('System.getenv().getOrDefault("SWITCHES", "")', text)
    .replace('os.environ.get("SWITCHES", "")', text);
}

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])));

/** A name that ends in a slash is an empty folder. */
export function folderOf(files, folder = tempFolder()) {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), data);
  }
  return folder;
}

/** Runs `crowsnest mark`, and gives its rows by student. */
export async function mark(folder, { flags = [], out = tempFolder(), kind = "battleship", env = {} } = {}) {
  const run = await runCli(["mark", kind, folder, "--out", out, ...flags], { env });
  const csv = run.code === 0 ? readFileSync(join(out, "marks.csv"), "utf8") : "";
  const rows = Object.fromEntries(parse(csv, { columns: true, bom: true }).map((row) => [row.student, row]));
  return {
    ...run,
    out,
    csv,
    rows,
    reportOf: (student) => readFileSync(join(out, rows[student].report), "utf8"),
  };
}
