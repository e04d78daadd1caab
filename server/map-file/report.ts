import type { Size } from "../../shared/base/grid.ts";
import type { MapError, MapErrorCode } from "../../shared/errors.ts";
import { MAP_ERROR_CODES } from "../../shared/games/index.ts";
import { NOT_UTF8, UNREADABLE } from "../base/text.ts";

export interface Place {
  line?: number;
  column?: number;
}

/** What the reader forgives, though the assignment's own program would not. */
const LENIENCIES = {
  encoding: "the file is not saved as UTF-8",
  byte_order_mark: "the file starts with a byte order mark",
  ctrl_z: "the file ends with a Ctrl-Z",
  blank_line: "a blank line",
  indentation: "an indented line",
  trailing_space: "white space at the end of a line",
  no_break_space: "a no-break space",
  quotes: "a spreadsheet's quotes",
  empty_cells: "a spreadsheet's empty cells",
  sep_line: "a spreadsheet's sep= line",
  separators: "cells are not set apart as the assignment's format has them",
  title: "a title above the map",
  size_line: "the size line is not as the assignment's format has it",
  no_size_line: "there is no size line",
  lower_case: 'a lower-case "b" for "B"',
  look_alike: 'a character that only looks like "~"',
} as const;

export type Leniency = keyof typeof LENIENCIES;

export interface MapWarning extends Place {
  code: Leniency;
  message: string;
}

export interface AsTyped {
  /** The cells that were read as `?`, in the file's order. */
  unknown: string[];
  /** The line above the rows, if it was refused as their size. */
  sizeLine?: string;
}

/** A wrong file could otherwise have half a million errors. */
const MOST_ERRORS_OF_ONE_CODE = 1000;

function withPlace(cause: string, { line, column }: Place): string {
  if (line === undefined) return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  return `Line ${line}${column === undefined ? "" : `, column ${column}`}: ${cause}.`;
}

export function faultAt(cause: string, place: Place = {}): Omit<MapError, "code"> {
  return { message: withPlace(cause, place), ...place };
}

export function byPlace(a: Place, b: Place): number {
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}

/** Collects what is wrong with one file. */
export class Report {
  readonly #errors = new Map<MapErrorCode, MapError[]>();
  readonly #warnings = new Map<Leniency, MapWarning>();
  /** The size that the rows were held to, once the reader has got that far. */
  size: Size | null = null;
  /** What an editor needs to show the file as it is. */
  readonly asTyped: AsTyped = { unknown: [] };

  error(code: MapErrorCode, cause: string, place: Place = {}): void {
    const errors = this.#errors.get(code) ?? [];
    if (errors.length >= MOST_ERRORS_OF_ONE_CODE) return;
    errors.push({ code, ...faultAt(cause, place) });
    this.#errors.set(code, errors);
  }

  /** Gives the `?` that stands for the cell. */
  unknownSymbol(expected: string, cell: Required<Place> & { text: string }): string {
    const { text, line, column } = cell;
    const cause = text.includes(UNREADABLE) ? NOT_UTF8 : `expected ${expected}, found ${quoteCell(text)}`;
    this.error("unknown_symbol", cause, { line, column });
    this.asTyped.unknown.push(text);
    return "?";
  }

  /** Each kind of leniency is recorded once, where it is first needed. */
  forgive(code: Leniency, place: Place = {}): void {
    if (this.#warnings.has(code)) return;
    this.#warnings.set(code, { code, ...faultAt(LENIENCIES[code], place) });
  }

  /** In order of precedence, then in the file's order. */
  get errors(): MapError[] {
    return MAP_ERROR_CODES.flatMap((code) => this.#errors.get(code)?.toSorted(byPlace) ?? []);
  }

  get warnings(): MapWarning[] {
    return [...this.#warnings.values()].sort(byPlace);
  }
}

/** Quotes a cell for a message: short, and with nothing invisible or that a terminal would obey. */
export function quoteCell(text: string): string {
  const characters = [...text.slice(0, 20)];
  const shown = characters
    .slice(0, 6)
    .join("")
    .replace(
      /\p{C}/gu,
      (hidden) => `U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
    );
  return `"${shown}${characters.length > 6 ? "…" : ""}"`;
}
