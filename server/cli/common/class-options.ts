import type { Command } from "commander";
import { UserError } from "../../base/errors.ts";
import { setting } from "./settings.ts";

/** The flags of a command that puts something on a class's projector. It also needs `--server` and `--data`. */
export function addClassOptions(command: Command, what: string): Command {
  return command
    .option("--class <code>", `with --server: put ${what} on that class's projector`)
    .addOption(
      setting(
        "--instructor-key <key>",
        "with --class: the server's instructor key (default: the one in --data, for a server on this machine)",
      ),
    )
    .hook("preAction", () => {
      const flags = command.opts();
      if (flags.class !== undefined && !flags.server)
        throw new UserError(
          "--class needs --server, with the address of the server that the class is on.",
          2,
        );
    });
}
