// A course's marking scheme, from its file's text. docs/marking.md describes the format.

import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument } from "yaml";
import type { HouseRules, Kind } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { settingsOf } from "../../../shared/house-rules.ts";
import { NOT_UTF8, UNREADABLE } from "../../base/text.ts";
import type { Plan, Trial } from "../../engine/program-checks.ts";
import { checksOf } from "../judge/reference.ts";

const COURSE_MAP_POINTS = 5;
const MOST_POINTS = 1000;
const MOST_MAPS = 50;

export interface Scheme {
  plans: readonly Plan[];
  rules: HouseRules;
}

/** A map's rows, or why it cannot be played. */
export type MapReader = (name: string) => string[] | string;

export class SchemeMistake extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** A word processor changes a name's quotes, and nobody minds its capitals. */
function plain(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** The name that shares the most pairs of letters with `typed`. */
function nearest(typed: string, names: readonly string[]): string {
  const pairsOf = (text: string): string[] => [...text].map((_, at) => text.slice(at, at + 2));
  const wanted = new Set(pairsOf(plain(typed)));
  const likeness = (name: string): number =>
    pairsOf(plain(name)).filter((pair) => wanted.has(pair)).length / (wanted.size + name.length);
  return names.reduce((best, name) => (likeness(name) > likeness(best) ? name : best));
}

class SchemeReader {
  readonly #kind: Kind;
  readonly #lines = new LineCounter();

  constructor(kind: Kind) {
    this.#kind = kind;
  }

  read(file: string, readMap: MapReader): Scheme {
    const text = file
      .replace(/\cZ\s*$/, "")
      .replace(/\r\n?/g, "\n")
      .replaceAll("\u00a0", " ");
    const options = { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false };
    const { contents, errors } = parseDocument(text, options);
    const unreadable = new RegExp(`^[^#\\n]*[${UNREADABLE}\\0]`, "m").exec(text);
    if (unreadable) this.#refuseAt(unreadable.index, `${NOT_UTF8}.`);
    const fence = text.search(/^```/m);
    if (fence >= 0)
      this.#refuseAt(fence, "this line is a Markdown fence. Delete it, and the one that closes it.");
    // An empty file would otherwise mark a whole class by the usual points.
    if (text.trim() === "") this.#refuseAt(0, "the file is empty. Expected points:, maps: or rules:.");
    for (const { pos, message } of errors) this.#refuseAt(pos[0], `${message.replace(/\.$/, "")}.`);
    const parts = new Map(
      this.#entries(contents, "points:, maps: or rules:", ["points", "maps", "rules"], "key"),
    );
    const plans = this.#withMaps(parts.get("maps")?.value, readMap);
    const names = plans.map(({ name }) => name);
    const given = this.#entries(parts.get("points")?.value, "lines such as Winning: 10", names, "check");
    const points = new Map(given.map(([name, pair]) => [name, this.#points(pair)]));
    return {
      plans: plans.map((plan) => ({ ...plan, points: points.get(plan.name) ?? plan.points })),
      rules: this.#rules(parts.get("rules")),
    };
  }

  #refuseAt(offset: number, message: string): never {
    throw new SchemeMistake(this.#lines.linePos(offset).line, message);
  }

  #refuse(node: unknown, message: string): never {
    this.#refuseAt((isNode(node) && node.range?.[0]) || 0, message);
  }

  #text(node: unknown): string {
    return isScalar(node) ? String(node.value ?? "").replace(/^[‘“](.*)[’”]$/, "$1") : "";
  }

  #isBlank(node: unknown): boolean {
    return !node || (isScalar(node) && this.#text(node) === "");
  }

  #oneOf(node: unknown, names: readonly string[], what: string): string {
    const typed = this.#text(node);
    const name = names.find((each) => plain(each) === plain(typed));
    const help =
      names.length > 4 ? `Did you mean "${nearest(typed, names)}"?` : `Expected ${names.join(" or ")}.`;
    return (
      name ?? this.#refuse(node, `there is no ${what} named ${JSON.stringify(typed.slice(0, 80))}. ${help}`)
    );
  }

  /** A mapping's pairs, each under the one of `names` that its key means. */
  #entries(node: unknown, shape: string, names: readonly string[], what: string): [string, Pair][] {
    if (this.#isBlank(node)) return [];
    if (!isMap(node)) this.#refuse(node, `expected ${shape}, with a space after each colon.`);
    const seen = new Set<string>();
    return node.items.map((pair) => {
      const name = this.#oneOf(pair.key, names, what);
      if (seen.has(name)) this.#refuse(pair.key, `"${name}" is given twice.`);
      seen.add(name);
      return [name, pair];
    });
  }

  #points({ key, value }: Pair): number {
    const typed = this.#text(value);
    if (/^\d*\.?\d+$/.test(typed) && Number(typed) <= MOST_POINTS) return Number(typed);
    this.#refuse(key, `expected a number of points from 0 to ${MOST_POINTS}, such as 2 or 0.5.`);
  }

  #rules(pair: Pair | undefined): HouseRules {
    const settings = new Map(settingsOf(this.#kind));
    if (settings.size === 0 && !this.#isBlank(pair?.value))
      this.#refuse(pair?.key, `${FACTS[this.#kind].title} has no house rules.`);
    const given = this.#entries(
      pair?.value,
      "a house rule and its value",
      [...settings.keys()],
      "house rule",
    );
    return Object.fromEntries(
      given.map(([name, { key, value }]) => [
        name,
        this.#oneOf(value ?? key, Object.keys(settings.get(name)?.choices ?? {}), `value of ${name}`),
      ]),
    );
  }

  /** Each of the course's maps is a further check, after the random games and judged as they are. */
  #withMaps(node: unknown, readMap: MapReader): Plan[] {
    const { plans, gamesOn } = checksOf(this.#kind);
    const items = isSeq(node) ? node.items : this.#isBlank(node) ? [] : [node];
    if (items.length > MOST_MAPS) this.#refuse(node, `a scheme is limited to ${MOST_MAPS} maps.`);
    const last = plans.findLastIndex(({ type }) => type === "games");
    const trials = items.map((item, index): Trial => {
      const file = this.#text(item) || this.#refuse(item, "expected the name of a map file.");
      if (items.slice(0, index).some((other) => this.#text(other) === file))
        this.#refuse(item, `${file} is given twice.`);
      const rows = readMap(file);
      if (typeof rows === "string") this.#refuse(item, `${file}: ${rows}`);
      const facts = {
        name: `The map ${file}`,
        rule: "A game on the course's own map goes as it does on the machine.",
      };
      return {
        ...(plans[last] as Trial),
        ...facts,
        points: COURSE_MAP_POINTS,
        games: (from) => gamesOn(rows, from),
      };
    });
    return plans.toSpliced(last + 1, 0, ...trials);
  }
}

/** Throws a SchemeMistake for the first thing that is wrong. */
export function readScheme(kind: Kind, text: string, readMap: MapReader): Scheme {
  return new SchemeReader(kind).read(text, readMap);
}
