import { createRequire } from "node:module";
import type Database from "libsql";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";

export type Connection = Database.Database;

/** libsql aborts the process on anything but one array of strings and numbers. */
export type Statement = Database.Statement<(string | number)[][]>;

export function driverRemedy(platform: string, arch: string): string {
  if (platform !== "win32") return "Install Crowsnest again on this machine, with its optional dependencies";
  return arch === "x64"
    ? "Install the Microsoft Visual C++ Redistributable for x64"
    : "It has no build for Windows on ARM: run Crowsnest with the x64 build of Node";
}

/** Loaded on first use, so that the console games and a server on Redis work where its binary does not. */
export function connect(path: string): Connection {
  let Driver: typeof Database;
  try {
    Driver = createRequire(import.meta.url)("libsql");
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    const remedy = driverRemedy(process.platform, process.arch);
    throw new UserError(`Cannot load the SQLite library, libsql (${cause}). ${remedy}, or use --redis.`);
  }
  return new Driver(path);
}

export function prepareAll<Name extends string>(
  db: Connection,
  queries: Record<Name, string>,
): Record<Name, Statement> {
  const prepared = Object.entries<string>(queries).map(([name, sql]) => [
    name,
    sql.startsWith("SELECT") ? db.prepare(sql).raw() : db.prepare(sql),
  ]);
  return Object.fromEntries(prepared);
}

/** libsql aborts the process on text that is not UTF-8, so rows leave SQLite as the bytes of one JSON array. */
export function asJson(row: string, rest: string): string {
  return `SELECT CAST(json_group_array(${row}) AS BLOB) FROM (${rest})`;
}

export function rowsOf<Row>(statement: Statement, values: (string | number)[] = []): Row[] {
  const [bytes] = statement.get(values) as [Buffer];
  return JSON.parse(bytes.toString());
}

export function pragma(db: Connection, text: string): number {
  return (db.prepare(`PRAGMA ${text}`).raw().get([]) as [number])[0];
}

/** Runs `work` as one transaction. */
export function transact<Result>(db: Connection, work: () => Result): Result {
  // SQLite rolls back by itself on some errors and not on others, and a rollback too can fail.
  if (db.inTransaction) db.exec("ROLLBACK");
  db.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    if (db.inTransaction) db.exec("ROLLBACK");
    throw error;
  }
}
