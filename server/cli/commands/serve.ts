import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, type Option } from "commander";
import { UserError } from "../../base/errors.ts";
import { DEFAULT_LIMITS, LIMITS, type Limits } from "../../base/limits.ts";
import { webAddress, wholeNumber } from "../common/arguments.ts";
import { dataOption, setting, variableFor } from "../common/settings.ts";
import type { ServeFlags } from "./run-server.ts";

function existingFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
  throw new InvalidArgumentError("There is no such folder.");
}

function origins(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...text.split(",").map((each) => (each.trim() === "*" ? "*" : webAddress(each.trim()))),
  ];
}

function limitOptions(): Option[] {
  return Object.entries(LIMITS).map(([name, [value, description]]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const most = name.startsWith("maxMap") ? value : undefined;
    const parse = wholeNumber(name === "retentionDays" ? 0 : 1, most);
    return setting(`--${flag} <n>`, description).default(value).argParser(parse).helpGroup("Limits:");
  });
}

/**
 * Commander takes a variable's mere presence as "on", but a compose file says `CROWSNEST_LAN=false` or leaves it empty.
 * Kubernetes sets `CROWSNEST_PORT=tcp://…` by itself wherever a service is named crowsnest.
 */
function dropUnsetVariables(options: readonly Option[]): void {
  for (const option of options) {
    const unset = option.isBoolean() ? /^(|0|false|no|off)$/i : /^(|tcp:\/\/.*)$/;
    if (unset.test(process.env[variableFor(option)] ?? "")) delete process.env[variableFor(option)];
  }
}

function portFromEnvironment(): number {
  try {
    return wholeNumber(0, 65535)(process.env.PORT || "3000");
  } catch {
    throw new UserError("The variable PORT must be a whole number from 0 to 65535.", 2);
  }
}

export function addServe(program: Command): void {
  const command = program.command("serve", { isDefault: true }).description("run the server (the default)");
  const options = [
    setting("--port <n>", "port; 0 picks a free one (default: PORT, else 3000)").argParser(
      wholeNumber(0, 65535),
    ),
    setting("--host <address>", "address to listen on").default("127.0.0.1"),
    setting("--lan", "listen on all interfaces, so that phones can join"),
    dataOption(),
    setting("--maps <dir>", "the instructor's own maps").argParser(existingFolder),
    setting("--public-url <url>", "the address for links and QR codes").argParser(webAddress),
    setting("--trust-proxy", "believe X-Forwarded-For and X-Forwarded-Host from one proxy in front"),
    setting(
      "--instructor-key <key>",
      "the key that marks an instructor (default: one that the server makes and prints)",
    ),
    setting("--redis <url>", "keep everything in Redis, shared with other servers"),
    setting("--allow-origin <origins>", "other origins whose pages may use the API, with commas").argParser(
      origins,
    ),
    setting("--log-level <level>", "how much to log on standard error")
      .choices(["silent", "error", "warn", "info"])
      .default("warn"),
    ...limitOptions(),
  ];
  dropUnsetVariables(options);
  for (const option of options) command.addOption(option);

  // As the default command, it is handed any mistyped command's name.
  command.allowExcessArguments().action(async (flags: ServeFlags) => {
    if (command.args.length > 0) {
      throw new UserError(`Unknown command or argument "${command.args[0]}". See crowsnest --help.`, 2);
    }
    const limits = Object.fromEntries(
      Object.keys(DEFAULT_LIMITS).map((name) => [name, flags[name as keyof Limits]]),
    );
    const port = flags.port ?? portFromEnvironment();
    // Loaded late, so that the console games start without the server's libraries.
    const { runServer } = await import("./run-server.ts");
    await runServer({ ...flags, port, host: flags.lan ? "0.0.0.0" : flags.host }, limits);
  });
}
