import type { Command } from "commander";
import { plural } from "../../../shared/base/words.ts";
import { BadLesson, UserError } from "../../base/errors.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import { decodeText } from "../../base/text.ts";
import { pressesOf } from "../../classroom/core/state/script.ts";
import { rehearse } from "../../classroom/lessons/rehearsal.ts";
import { MapLibrary } from "../../library/library.ts";
import { MapSources } from "../../library/map-sources.ts";
import { Workers } from "../../workers/workers.ts";
import { readPath } from "../common/map-argument.ts";
import { print, printable } from "../common/terminal.ts";

async function rehearseFile(
  file: string,
  { maps = process.env.CROWSNEST_MAPS }: { maps?: string },
): Promise<void> {
  const library = new MapLibrary(maps);
  const bytes = await readPath(file);
  const lesson = bytes ? { text: decodeText(bytes) } : await library.findLesson(file);
  if (!lesson)
    throw new UserError(`There is no file or lesson named ${JSON.stringify(file)}, or it cannot be read.`);
  const workers = new Workers();
  try {
    const script = await rehearse(
      lesson,
      { maps: new MapSources(library, DEFAULT_LIMITS, workers), workers },
      DEFAULT_LIMITS.maxInput,
    );
    const rounds = script.steps.filter(({ start }) => start).length;
    const questions = script.steps.filter(({ ask }) => ask).length;
    const size = [
      plural(script.steps.length, "step"),
      plural(rounds, "round"),
      plural(questions, "question"),
    ];
    print([printable(`${file}: ok. ${size.join(", ")}; the last press is ${pressesOf(script).length}.`)]);
  } catch (error) {
    if (!(error instanceof BadLesson)) throw error;
    print(
      error.mistakes.map(({ line, column, message }) =>
        printable(`${file}:${line}:${column}: error: ${message}`),
      ),
    );
    process.exitCode = 1;
  } finally {
    await workers.close();
  }
}

export function addRehearse(program: Command): void {
  program
    .command("rehearse")
    .description("play a lesson through with no server, and list its mistakes")
    .argument("<lesson>", "a lesson's file, or its name")
    .option("--maps <dir>", "your own maps and lessons, as for serve")
    .action(rehearseFile);
}
