// The ways into and out of the editor.

import { findAll, type Size } from "../../shared/base/grid.ts";
import type { ClassView } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import type { MapSource } from "../../shared/maps.ts";
import type { GeneratedMap, MapCheck } from "../../shared/workshop.ts";
import { navigate } from "../browser/navigation.ts";
import { saveFile } from "../browser/save-file.ts";
import { handMap } from "../classroom/handed-map.ts";
import { claimHost } from "../classroom/instructor.tsx";
import { startPlaying } from "../game/session/own-games.ts";
import { GAMES } from "../games/index.ts";
import { chosenRules } from "../maps/chosen-rules.ts";
import { type OwnFile, sourceOf } from "../maps/own-file.ts";
import { ApiError, api } from "../net/api.ts";
import { lastHostedClass, tokenFor } from "../net/tokens.ts";
import { EDITABLE, type MapDraft, placeKey, textOf } from "./draft.ts";

function post<Answer>(path: string, body: object): Promise<Answer> {
  return api<Answer>("POST", path, { body, token: tokenFor("instructor") });
}

export function checkMap(kind: Kind, map: MapSource): Promise<MapCheck> {
  return post("api/maps/check", { kind, map, rules: chosenRules(kind) });
}

/** Goes by the row of median length, since any one row may be too long or too short. */
function likelySize(rows: readonly string[]): Size {
  const lengths = rows.map(({ length }) => length).sort((a, b) => a - b);
  return { rows: rows.length, cols: lengths[Math.floor(rows.length / 2)] ?? 1 };
}

/** Reads the file as whichever game it is for. Throws if not one row can be made out, or some would be cut off. */
export async function openFile(
  file: OwnFile,
  likelyKind: Kind,
): Promise<{ draft: MapDraft; check: MapCheck }> {
  const read = (kind: Kind): Promise<MapCheck> =>
    post("api/maps/check", { kind, map: sourceOf(file), withText: true });
  const first = await read(likelyKind);
  const kind = EDITABLE.find((each) => each === first.looksLike) ?? likelyKind;
  const check = kind === likelyKind ? first : await read(kind);
  if (check.draft.length === 0 || !check.asTyped) throw new Error(check.problems[0]?.message);
  const fileName = `${file.name?.replace(/\.[^.]*$/, "") || kind}.txt`;
  const { draft: rows, size } = check;
  const { unknown: cells, sizeLine } = check.asTyped;
  const unknown = Object.fromEntries(
    findAll(rows, "?").map((square, index) => [placeKey(square), cells[index] ?? "?"]),
  );
  return { draft: { kind, size: size ?? likelySize(rows), rows, fileName, unknown, sizeLine }, check };
}

export async function randomDraft(draft: MapDraft, difficulty: string | undefined): Promise<MapDraft> {
  const { kind, size } = draft;
  const options = GAMES[kind].generator?.options({ difficulty, size });
  const { rows } = await post<GeneratedMap>("api/maps/generate", {
    kind,
    ...options,
    rules: chosenRules(kind),
  });
  return { kind, size, rows, fileName: `${kind}.txt` };
}

export function download(draft: MapDraft): void {
  saveFile(new Blob([textOf(draft)], { type: "text/plain" }), draft.fileName);
}

export function play(draft: MapDraft): Promise<void> {
  return startPlaying(
    "api/games",
    { kind: draft.kind, map: { text: textOf(draft) }, rules: chosenRules(draft.kind) },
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
  return (await claimHost()).code;
}

export async function takeToClass(draft: MapDraft): Promise<void> {
  const code = await classToUse();
  handMap({ kind: draft.kind, text: textOf(draft) });
  navigate(`host/${code}`);
}
