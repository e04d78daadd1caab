import type { Size } from "../../shared/base/grid.ts";
import type { MapError } from "../../shared/errors.ts";
import type { HouseRules } from "../../shared/game.ts";
import type { Listing } from "../../shared/presenting.ts";
import { decodeMapFile } from "./decode.ts";
import { type Line, readLines } from "./lines.ts";
import { listingOf } from "./listing.ts";
import { type AsTyped, type MapWarning, type Place, Report } from "./report.ts";

/** A map in the console's characters. Where a game hides its map, this is the secret. */
export interface GameMap {
  rows: string[];
  shots?: number;
  /** The house rules that it is played under. */
  rules?: HouseRules;
}

export interface ReadOptions {
  shots?: number;
  strict?: boolean;
  /** Whether to keep the file for people to read. */
  listing?: boolean;
  rules?: HouseRules;
}

/** A map as it was read, before any check has judged it. Plain data, so that a worker can do the reading. */
export interface ReadMap {
  /** Left out where the reader stopped short of the grid. A cell that it does not know is `?`. */
  map?: GameMap;
  /** What the reader stumbled on. */
  faults?: MapError[];
  /** Where in the file each square is, for a listing and for the checks that name one. */
  places?: Place[][];
  listing?: Listing;
  /** Set if the file seems to be another game's. */
  mistakenFor?: { title: string; other: string };
}

/** One named way in which a map can be wrong. */
export interface NamedCheck {
  code: string;
  /** Its words on the statechart. */
  label: string;
  find(file: ReadMap): MapError[];
}

export interface MapFormat {
  title: string;
  /** Reads as much as it can. `report.size` is set once the rows are taken for a grid. */
  readGrid(lines: Line[], report: Report, options: ReadOptions): { map: GameMap; places?: Place[][] };
  /** Those that follow the checks that every file gets, in order. */
  checks: NamedCheck[];
  /** The file in the assignment's exact format. */
  write(rows: readonly string[]): string;
  /** Whether the lines are plainly meant as this game's map, broken or not. */
  resembles(lines: Line[]): boolean;
}

export interface MapReading {
  file: ReadMap;
  /** The leniencies that were used. Strict reading has made faults of them. */
  warnings: MapWarning[];
  /** The decoded file, if it is text. */
  text: string | null;
  /** The rows as far as they could be read, for an editor to mend. */
  draft: string[];
  asTyped: AsTyped;
  /** The size that the draft should have, where the file gets as far as saying. */
  size: Size | null;
}

function refuseStrictly(warning: MapWarning): MapError {
  return { ...warning, code: "not_strict", message: `${warning.message} Strict reading refuses it.` };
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
  const grid = text === null ? null : format.readGrid(lines, report, options);
  if (grid && options.rules) grid.map.rules = options.rules;
  const { errors, warnings, size } = report;
  const other = format.resembles(lines) ? undefined : otherFormats.find((each) => each.resembles(lines));
  const file: ReadMap = {
    ...(size && grid),
    faults: options.strict ? [...errors, ...warnings.splice(0).map(refuseStrictly)] : errors,
    ...(other && { mistakenFor: { title: format.title, other: other.title } }),
  };
  if (options.listing) file.listing = listingOf(bytes, text, grid?.places ?? [], warnings);
  return { file, warnings, text, draft: grid?.map.rows ?? [], asTyped: report.asTyped, size };
}
