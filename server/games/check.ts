import { MAX_MAP_SIDE } from "../../shared/base/map-text.ts";
import { FACTS, KINDS, type Kind } from "../../shared/games/index.ts";
import { unwinnableWords } from "../../shared/house-rules.ts";
import type { MapCheck, Problem, Solution } from "../../shared/workshop.ts";
import { STATE_BUDGET } from "../engine/capabilities.ts";
import type { ReadOptions } from "../map-file/read.ts";
import { GAMES } from "./index.ts";
import { readMap } from "./maps.ts";

const UNPROVEN = `This map may not be winnable: no escape turned up in ${STATE_BUDGET.toLocaleString("en")} positions.`;

function solverWarnings({ result }: Solution, unwinnable: string): Problem[] {
  if (result === "impossible") return [{ severity: "warning", code: "unwinnable", message: unwinnable }];
  return result === "unknown" ? [{ severity: "warning", code: "unproven", message: UNPROVEN }] : [];
}

/** Every problem of a map file, errors first, and the decoded text that their places refer to. */
export function checkMap(
  kind: Kind,
  bytes: Buffer,
  options: ReadOptions = {},
): { check: MapCheck; text: string | null; asTyped: MapCheck["asTyped"] } {
  const { map, errors, warnings, text, draft, asTyped, size, otherGame } = readMap(kind, bytes, options);
  const solution = map ? GAMES[kind].solve?.(map) : undefined;
  const cropped = draft.length > MAX_MAP_SIDE || draft.some((row) => row.length > MAX_MAP_SIDE);
  const check: MapCheck = {
    problems: [
      ...errors.map((error): Problem => ({ severity: "error", ...error })),
      ...warnings.map((warning): Problem => ({ severity: "warning", ...warning })),
      ...(solution ? solverWarnings(solution, unwinnableWords(kind, options.rules)) : []),
    ],
    draft: draft.slice(0, MAX_MAP_SIDE).map((row) => row.slice(0, MAX_MAP_SIDE)),
    size,
    looksLike: KINDS.find((each) => FACTS[each].title === otherGame),
    solution,
  };
  return { check, text, asTyped: cropped ? null : asTyped };
}
