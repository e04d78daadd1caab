// The maps of the checks have names, such as check-3, so that a command can repeat a failure with no file left for it.

import type { Kind } from "../../../shared/game.ts";
import { sameBoard } from "../../engine/program-checks.ts";
import { checksOf } from "./reference.ts";

function mapsOf(kind: Kind): string[][] {
  return checksOf(kind).plans.flatMap((plan) =>
    plan.type === "games" && typeof plan.games !== "function" ? plan.games.map(({ rows }) => rows) : [],
  );
}

/** Undefined for a random map, or a course's own. */
export function checkMapName(kind: Kind, rows: readonly string[] | undefined): string | undefined {
  const index = mapsOf(kind).findIndex((each) => sameBoard(each, rows));
  return index < 0 ? undefined : `check-${index + 1}`;
}

export function checkMapNamed(kind: Kind, name: string): string[] | undefined {
  return mapsOf(kind)[Number(/^check-(\d+)$/.exec(name)?.[1]) - 1];
}
