import type { Command } from "commander";
import type { Kind } from "../../../shared/game.ts";
import { UserError } from "../../base/errors.ts";
import { kindsWith } from "../../games/index.ts";
import { kindArgument, webAddress } from "../common/arguments.ts";
import { addClassOptions } from "../common/class-options.ts";
import { dataOption } from "../common/settings.ts";
import type { MarkFlags } from "../mark/mark-folder.ts";
import { addExamOptions } from "../test/options.ts";

export function addMark(program: Command): void {
  const command = program
    .command("mark")
    .description("mark a folder of students' programs, each in a sandbox")
    .addArgument(kindArgument(kindsWith("program")))
    .argument("<folder>", "the submissions, as a learning system downloads them")
    .requiredOption("--out <dir>", "where to write marks.csv and each student's report");
  addExamOptions(command)
    .option("--no-sandbox", "run each submission with all of your own rights")
    .option("--server <url>", "with --class: the server that the class is on", webAddress);
  addClassOptions(command, "the commonest mistakes")
    .addOption(dataOption("with --class: where the instructor key is"))
    .action(async (kind: Kind, folder: string, flags: MarkFlags) => {
      if (flags.server && flags.class === undefined)
        throw new UserError("--server needs --class, with the class's code.", 2);
      const { markFolder } = await import("../mark/mark-folder.ts");
      await markFolder(kind, folder, flags);
    });
}
