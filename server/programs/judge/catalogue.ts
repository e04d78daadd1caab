import type { Kind } from "../../../shared/game.ts";
import type { Mistake } from "../../engine/program-checks.ts";
import { SYMPTOMS, TELLTALES } from "./mishaps.ts";
import { OTHER_RULE } from "./readings.ts";
import { checksOf } from "./reference.ts";
import { FILE_MISTAKES } from "./refusals.ts";
import { START_MISTAKES } from "./start.ts";
import { SAME_WORDS } from "./trials.ts";
import { OTHER_WORDS } from "./wording.ts";

/** Every mistake that the checker can name in a program of this game. */
export function mistakesOf(kind: Kind): Mistake[] {
  return [
    ...checksOf(kind).mistakes,
    ...TELLTALES,
    ...[SYMPTOMS, FILE_MISTAKES, START_MISTAKES].flatMap((group) => Object.values(group)),
    OTHER_RULE,
    OTHER_WORDS,
    SAME_WORDS,
  ];
}
