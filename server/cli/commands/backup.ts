import { resolve } from "node:path";
import type { Command } from "commander";
import { UserError } from "../../base/errors.ts";
import { backUp, restore } from "../../log/sqlite/backup.ts";
import { dataOption, setting } from "../common/settings.ts";
import { print, printable } from "../common/terminal.ts";

interface StoreFlags {
  data: string;
  redis?: string;
}

/** A server on Redis never reads the data folder's store, so any that is there is out of date. */
function sqliteFolder({ data, redis }: StoreFlags, remedy: string): string {
  if (!redis) return resolve(data);
  throw new UserError(
    `With --redis or CROWSNEST_REDIS set, the games and classes are in Redis, and this command works only on a SQLite store. ${remedy}`,
  );
}

function storeCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .addOption(dataOption("folder of the SQLite store"))
    .addOption(setting("--redis <url>", "").hideHelp());
}

export function addBackupAndRestore(program: Command): void {
  storeCommand(program, "backup")
    .description("copy the SQLite store into one file; the server may be running")
    .argument("<file>", "the file to make")
    .action((file: string, flags: StoreFlags) => {
      const folder = sqliteFolder(flags, "Back up Redis itself, as with redis-cli --rdb FILE.");
      backUp(folder, resolve(file));
      print([printable(`Backed up ${folder} to ${resolve(file)}.`)]);
    });

  storeCommand(program, "restore")
    .description("check a backup and make it the store of a stopped server; the old store is kept")
    .argument("<file>", "a file that backup made")
    .action((file: string, flags: StoreFlags) => {
      const folder = sqliteFolder(flags, "Restore without it, and then run crowsnest copy-to-redis.");
      const { games, classes, kept } = restore(folder, resolve(file));
      const lines = [`Restored to ${folder}. Games: ${games}. Classes: ${classes}.`];
      if (kept) lines.push(`The store that was there is kept as ${kept}. To go back, restore that file.`);
      print(lines.map((line) => printable(line)));
    });
}
