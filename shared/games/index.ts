import type { GameFacts } from "./facts.ts";
import * as registry from "./registry.ts";

export type Kind = keyof typeof registry;

type Parts<Facts> =
  Facts extends GameFacts<infer Status, infer Hint, infer MapOptions, infer Reason>
    ? { status: Status; hint: Hint; reason: Reason; takeOptions: (options: MapOptions) => void }
    : never;
type AnyGame = Parts<(typeof registry)[Kind]>;

export type Status = AnyGame["status"];
export type Hint = AnyGame["hint"];
export type Reason = AnyGame["reason"];
/** The options of every game's generator together. */
export type MapOptions = AnyGame["takeOptions"] extends (options: infer All) => void ? All : never;

export const FACTS: Record<Kind, GameFacts<Status, Hint, object, Reason>> = { ...registry };

export const KINDS = Object.keys(FACTS).sort() as [Kind, ...Kind[]];

/** In order of precedence: a game reports the first of these that its file shows. */
export const MAP_ERROR_CODES = [
  "not_found",
  "too_large",
  "not_text",
  "empty",
  "bad_header",
  "unknown_symbol",
  "row_length",
  "row_count",
  ...KINDS.flatMap((kind) => FACTS[kind].mapErrors),
  "not_strict",
  "too_crowded",
];

/** Empty for a game whose programs cannot be checked. */
export function partsOf(kind: Kind): readonly string[] {
  return FACTS[kind].parts ?? [];
}

/** Why a game has no such part. Null if it has, or if none is asked for. */
export function whyNoPart(kind: Kind, part: number | undefined): string | null {
  if (part === undefined || partsOf(kind)[part - 1]) return null;
  const list = partsOf(kind).map((title, index) => `${index + 1} (${title.toLowerCase()})`);
  return `${FACTS[kind].title} has no part ${part}. Its parts are ${list.join(", ")}.`;
}

export function hidesMap(kind: Kind): boolean {
  return !FACTS[kind].mapIsPublic;
}
