import type { MapError } from "../../shared/errors.ts";
import { decodeMapFile } from "./decode.ts";
import { type Line, readLines, type Size } from "./lines.ts";
import { type MapWarning, Report } from "./report.ts";

/** A valid map, in the console's characters. For Battleship this is the secret. */
export interface GameMap {
  rows: string[];
  shots?: number;
}

export interface ReadOptions {
  shots?: number;
  strict?: boolean;
}

export interface MapFormat {
  title: string;
  /** Reads as much as it can; a cell that it does not know becomes `?`. */
  readGrid(lines: Line[], report: Report, options: ReadOptions): GameMap;
  /** The file in the assignment's exact format. */
  write(rows: readonly string[]): string;
  /** Whether the lines are plainly meant as this game's map, broken or not. */
  resembles(lines: Line[]): boolean;
}

export interface MapReading {
  /** Null if there is an error. */
  map: GameMap | null;
  errors: MapError[];
  warnings: MapWarning[];
  /** The decoded file, if it is text. */
  text: string | null;
  /** The rows as far as they could be read, for an editor to mend. */
  draft: string[];
  /** The size that the draft should have, where the file gets as far as saying. */
  size: Size | null;
  /** The title of the game that the file seems to be for, if it is not this one. */
  otherGame: string | null;
}

export function readMapFile(
  format: MapFormat,
  otherFormats: readonly MapFormat[],
  bytes: Buffer,
  options: ReadOptions,
): MapReading {
  const report = new Report();
  const text = decodeMapFile(bytes, report);
  const lines = text === null ? [] : readLines(text, report);
  const grid = text === null ? { rows: [] } : format.readGrid(lines, report, options);
  const { errors, warnings } = report;

  const [first] = errors;
  const other = first && !format.resembles(lines) && otherFormats.find((each) => each.resembles(lines));
  if (other) {
    first.message += ` This looks like a ${other.title} map, not a ${format.title} map.`;
    // Every cell would be a problem of its own.
    errors.length = 1;
    warnings.length = 0;
  }

  if (options.strict) {
    for (const warning of warnings.splice(0)) {
      errors.push({
        ...warning,
        code: "not_strict",
        message: `${warning.message} Strict reading refuses it.`,
      });
    }
  }
  const map = errors.length === 0 ? grid : null;
  return {
    map,
    errors,
    warnings,
    text,
    draft: grid.rows,
    size: report.size,
    otherGame: other ? other.title : null,
  };
}
