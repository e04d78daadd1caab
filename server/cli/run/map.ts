import type { Kind } from "../../../shared/game.ts";
import { UserError } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import { loadMap } from "../../games/maps.ts";
import type { GameMap, ReadOptions } from "../../map-file/read.ts";
import { checkMapNamed } from "../../programs/judge/check-maps.ts";
import { noSuchMap, readMapArgument, readPath } from "../common/map-argument.ts";

export interface ProgramMap {
  map: GameMap;
  /** In the assignment's exact format, which is all that a program need read. */
  text: string;
  /** Whether that differs from the user's own file. */
  tidied: boolean;
  /** Whether the user's own file, if it is in that format, ends in a line end. */
  lastLineEnd: boolean;
}

export async function mapForProgram(kind: Kind, argument: string, options: ReadOptions): Promise<ProgramMap> {
  const { write } = GAMES[kind].format;
  const file = await readPath(argument);
  const ofCheck = checkMapNamed(kind, argument);
  const bytes = file ?? (ofCheck ? Buffer.from(write(ofCheck)) : await readMapArgument(kind, argument));
  if (!bytes) throw new UserError(noSuchMap(argument));
  const { map, error } = loadMap(kind, bytes, options);
  if (error) throw new UserError(error.message);
  const text = write(map.rows);
  const own = file?.toString().replaceAll("\r\n", "\n") ?? text;
  const lastLineEnd = own !== text.slice(0, -1);
  return { map, text, tidied: lastLineEnd && own !== text, lastLineEnd };
}
