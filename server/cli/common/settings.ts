import { Option } from "commander";
import envPaths from "env-paths";

export function variableFor(option: Option): string {
  return `CROWSNEST_${option.name().toUpperCase().replaceAll("-", "_")}`;
}

/** An option that its `CROWSNEST_` variable can set too. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(variableFor(option));
}

export function dataOption(description = "folder of the SQLite store and the instructor key"): Option {
  return setting("--data <dir>", description).default(envPaths("crowsnest", { suffix: "" }).data);
}
