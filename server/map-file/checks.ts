import type { MapError } from "../../shared/errors.ts";
import { MAP_ERROR_CODES } from "../../shared/games/index.ts";
import type { GameMap, MapFormat, NamedCheck, ReadMap } from "./read.ts";
import { byPlace } from "./report.ts";

/** A check of what only the reader can see, such as a row's length. */
export function readersCheck(code: string, label: string): NamedCheck {
  return { code, label, find: ({ faults = [] }) => faults.filter((fault) => fault.code === code) };
}

/** A check of the grid. It passes where there is none, since an earlier check has failed then. */
export function gridCheck(
  code: string,
  label: string,
  find: (map: GameMap, file: ReadMap) => Omit<MapError, "code">[],
): NamedCheck {
  return {
    code,
    label,
    find: (file) =>
      file.map
        ? find(file.map, file)
            .map((fault) => ({ code, ...fault }))
            .sort(byPlace)
        : [],
  };
}

const FOR_EVERY_FILE = [
  readersCheck("not_found", "no such file"),
  readersCheck("too_large", "too large"),
  readersCheck("not_text", "not text"),
  readersCheck("empty", "empty"),
  readersCheck("unknown_symbol", "unknown symbol"),
  readersCheck("row_length", "wrong row length"),
  readersCheck("row_count", "wrong row count"),
  readersCheck("not_strict", "not the exact format"),
];

/** Every check of a game's maps, in order of precedence. */
export function checksOf(format: MapFormat): NamedCheck[] {
  const rank = ({ code }: NamedCheck): number => MAP_ERROR_CODES.indexOf(code);
  return [...FOR_EVERY_FILE, ...format.checks].sort((a, b) => rank(a) - rank(b));
}

/** The error as a game reports it: the first, with a word on whose map the file seems to be. */
export function leadingError(error: MapError, { mistakenFor }: ReadMap): MapError {
  if (!mistakenFor || error.code === "not_strict") return error;
  const { title, other } = mistakenFor;
  return { ...error, message: `${error.message} This looks like a ${other} map, not a ${title} map.` };
}

/** One file before its game's checks. Each is run when it is first asked about, and not again. */
export class Inspection {
  readonly file: ReadMap;
  readonly #checks: readonly NamedCheck[];
  readonly #found = new Map<string, MapError | undefined>();

  constructor(file: ReadMap, checks: readonly NamedCheck[]) {
    this.file = file;
    this.#checks = checks;
  }

  fault(code: string): MapError | undefined {
    if (!this.#found.has(code)) {
      const [first] = this.#checks.find((check) => check.code === code)?.find(this.file) ?? [];
      this.#found.set(code, first && leadingError(first, this.file));
    }
    return this.#found.get(code);
  }
}
