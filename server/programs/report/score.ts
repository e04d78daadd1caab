import type { Kind } from "../../../shared/game.ts";
import { partsOf } from "../../../shared/games/index.ts";
import type { Score } from "../../../shared/lab.ts";
import type { Check } from "../judge/results.ts";

export type Failed = Check & { result: "failed" };

export interface PartScore extends Score {
  part: number;
  title: string;
}

/** A warning keeps its points, and a check that could not be judged earns none. */
export function scoreOf(checks: readonly Pick<Check, "result" | "points">[]): Score {
  const sum = (some: typeof checks): number =>
    Math.round(some.reduce((total, { points }) => total + points, 0) * 100) / 100;
  return {
    points: sum(checks.filter(({ result }) => result === "passed" || result === "warning")),
    of: sum(checks),
  };
}

export function scoreByPart(kind: Kind, checks: readonly Check[]): PartScore[] {
  return partsOf(kind).flatMap((title, index) => {
    const own = checks.filter(({ part }) => part === index + 1);
    return own.length > 0 ? { part: index + 1, title, ...scoreOf(own) } : [];
  });
}

/** The mistake that is to blame for a failure, which may have been named by an earlier check. */
export function mistakeIn(
  { sameAs, failure }: Failed,
  checks: readonly Check[],
): Failed["failure"]["mistake"] {
  return (causesIn(checks).find(({ name }) => name === sameAs)?.failure ?? failure).mistake;
}

/** One failed check for each cause, the one to mend first at the front. */
export function causesIn(checks: readonly Check[]): Failed[] {
  return checks.filter((check): check is Failed => check.result === "failed" && !check.sameAs);
}
