import { resolve } from "node:path";
import type { Command } from "commander";
import { backUp } from "../../log/sqlite/backup.ts";
import { print, printable } from "../common/terminal.ts";
import { dataOption } from "./serve.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite store into one file; the server may be running")
    .argument("<file>", "the file to make")
    .addOption(dataOption())
    .action((file: string, { data }: { data: string }) => {
      backUp(resolve(data), resolve(file));
      print([printable(`Backed up ${resolve(data)} to ${resolve(file)}.`)]);
    });
}
