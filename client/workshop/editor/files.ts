// The ways into and out of the editor.

import type { ClassView } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import type { Difficulty, MapSource } from "../../../shared/maps.ts";
import type { GeneratedMap, MapCheck } from "../../../shared/workshop.ts";
import { sizeOf } from "../../board/geometry.ts";
import { handMap } from "../../classroom/handed-map.ts";
import { takeCommand } from "../../classroom/instructor.tsx";
import { startPlaying } from "../../game/own-games.ts";
import { type OwnFile, sourceOf } from "../../maps/own-file.ts";
import { navigate } from "../../navigation.ts";
import { ApiError, api } from "../../net/api.ts";
import { lastHostedClass, tokenFor } from "../../net/tokens.ts";
import { saveFile } from "../../save-file.ts";
import { type Sheet, textOf } from "./sheet.ts";

function post<Answer>(path: string, body: object): Promise<Answer> {
  return api<Answer>("POST", path, { body, token: tokenFor("instructor") });
}

export function checkMap(kind: Kind, map: MapSource): Promise<MapCheck> {
  return post("api/maps/check", { kind, map });
}

/** Reads the file as whichever game it is for. Throws if not one row can be made out. */
export async function openFile(file: OwnFile, likelyKind: Kind): Promise<{ sheet: Sheet; check: MapCheck }> {
  const first = await checkMap(likelyKind, sourceOf(file));
  const kind = first.looksLike ?? likelyKind;
  const check = first.looksLike ? await checkMap(kind, sourceOf(file)) : first;
  if (check.draft.length === 0) throw new Error(check.problems[0]?.message);
  const fileName = `${file.name?.replace(/\.[^.]*$/, "") || kind}.txt`;
  return { sheet: { kind, size: check.size ?? sizeOf(check.draft), rows: check.draft, fileName }, check };
}

/** The classic fleet's ships that fit, as long as they leave three squares of water for each of their own. */
function fleetFor({ size: { rows, cols } }: Sheet): number[] {
  const fleet = [5, 4, 3, 3, 2].filter((length) => length < Math.max(rows, cols));
  while (fleet.reduce((sum, length) => sum + length, 0) * 4 > rows * cols) fleet.shift();
  return fleet.length > 0 ? fleet : [1];
}

export async function randomSheet(sheet: Sheet, difficulty: Difficulty): Promise<Sheet> {
  const { kind, size } = sheet;
  const options = kind === "pirates" ? { difficulty } : { ...size, fleet: fleetFor(sheet) };
  const { rows } = await post<GeneratedMap>("api/maps/generate", { kind, ...options });
  return { kind, size, rows, fileName: `${kind}.txt` };
}

export function download(sheet: Sheet): void {
  saveFile(new Blob([textOf(sheet)], { type: "text/plain" }), sheet.fileName);
}

export function play(sheet: Sheet): Promise<void> {
  return startPlaying(
    "api/games",
    { kind: sheet.kind, map: { text: textOf(sheet) } },
    tokenFor("instructor"),
  );
}

/** The class that this browser last hosted, unless it has been deleted; otherwise a new one. */
async function classToUse(): Promise<string> {
  const last = lastHostedClass();
  try {
    if (last) return (await api<ClassView>("GET", `api/classes/${last}`)).class;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  return (await takeCommand()).code;
}

export async function takeToClass(sheet: Sheet): Promise<void> {
  const code = await classToUse();
  handMap({ kind: sheet.kind, text: textOf(sheet) });
  navigate(`host/${code}`);
}
