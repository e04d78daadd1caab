import { rmSync, statSync, writeFileSync } from "node:fs";
import { EOL } from "node:os";
import { join } from "node:path";
import type { Kind } from "../../../shared/game.ts";
import { UserError } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import { loadMap } from "../../games/maps.ts";
import type { GameMap, ReadOptions } from "../../map-file/read.ts";
import { makeFolder } from "../../programs/judge/subject.ts";
import { noSuchMap, readMapArgument, readPath } from "../common/map-argument.ts";

export interface ProgramMap {
  map: GameMap;
  /** In the assignment's exact format. */
  text: string;
  /** The file that the program is given. */
  path: string;
  /** Whether that is a tidy copy of the user's own. */
  tidied: boolean;
}

/** A program need read nothing but the assignment's format, so it gets the user's file only if that is in it. */
export async function mapForProgram(kind: Kind, argument: string, options: ReadOptions): Promise<ProgramMap> {
  const file = await readPath(argument);
  const bytes = file ?? (await readMapArgument(kind, argument));
  if (!bytes) throw new UserError(noSuchMap(argument));
  const { map, error } = loadMap(kind, bytes, options);
  if (error) throw new UserError(error.message);
  const text = GAMES[kind].format.write(map.rows);
  const isExact = file && [text, text.slice(0, -1)].includes(file.toString().replaceAll(EOL, "\n"));
  // A pipe can be read only once, and a program may read its path as one word.
  if (isExact && statSync(argument).isFile() && !/\s/.test(argument))
    return { map, text, path: argument, tidied: false };
  const folder = makeFolder();
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, "m.txt");
  writeFileSync(path, isExact ? file : text);
  return { map, text, path, tidied: file !== null && !isExact };
}
