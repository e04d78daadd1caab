import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { messageOf } from "../../../shared/base/words.ts";
import { UserError } from "../../base/errors.ts";
import { connect } from "./driver.ts";
import { existingStore } from "./file.ts";

/**
 * Copies one moment of the store, whether or not a server is using it. SQLite's `.backup` would start over at every
 * move, and so never finish during a lecture.
 */
export function backUp(folder: string, target: string): void {
  const path = existingStore(folder);
  if (existsSync(target)) throw new UserError(`${target} exists already. Choose another name, or remove it.`);
  const db = connect(path);
  // Under another name until it is whole, so that a copy cut short is never taken for a backup.
  const partial = `${target}.partial`;
  try {
    const file = openSync(partial, "w", 0o600);
    db.exec("PRAGMA busy_timeout = 5000");
    db.prepare("VACUUM INTO ?").run([partial]);
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new UserError(`Cannot write the backup ${target}: ${messageOf(error)}`);
  } finally {
    db.close();
  }
}
