import { stat } from "node:fs/promises";
import type { Kind } from "../../../shared/game.ts";
import { MapLibrary, readMapBytes } from "../../library/library.ts";

export const MAP_HELP = "a map file, or the name of a map in the library";

export function noSuchMap(map: string): string {
  return `There is no file or library map named ${JSON.stringify(map)}, or it cannot be read.`;
}

export async function readPath(map: string): Promise<Buffer | null> {
  return (await stat(map).catch(() => null))?.isDirectory() ? null : readMapBytes(map);
}

/** `<map>` is a path, or else the name of a map in the library. */
export async function readMapArgument(kind: Kind, map: string): Promise<Buffer | null> {
  return (await readPath(map)) ?? (await new MapLibrary().find(kind, map))?.bytes ?? null;
}
