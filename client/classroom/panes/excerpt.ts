import { type Extent, type Limit, windowOn } from "./arrange.ts";

export interface Place {
  line?: number;
  column?: number;
}

/** The part of a file that is shown. */
export interface Excerpt {
  /** A file's columns count characters, so a line is a list of them. */
  lines: { number: number; characters: string[] }[];
  /** The column of each line's first character. */
  firstColumn: number;
  /** How many lines the whole file has. */
  total: number;
  /** Whether some line goes on to the right. */
  cut: boolean;
}

/** A longer or wider file could not be read from the back, so only the part about one place is shown. */
const LINES: Limit = { whole: 22, part: 15 };
const COLUMNS: Limit = { whole: 72, part: 32 };

/** In em, as the style sheet has them. */
const LETTER = 0.61;
const LINE = 1.2;
const SQUEEZE = 0.36;

function visible(character: string): string {
  if (character === "\t") return "→";
  if (/[^\S ]/.test(character)) return "·";
  return /[\p{C}\p{M}]/u.test(character) ? "\ufffd" : character;
}

export function excerptOf(text: string, { line = 1, column = 1 }: Place = {}): Excerpt {
  const all = text.split(/\r\n|\r|\n/);
  if (all.at(-1) === "") all.pop();
  const [top, bottom] = windowOn(line - 1, all.length, LINES);
  const shown = all.slice(top, bottom).map((each) => [...each]);
  const widest = Math.max(column, ...shown.map(({ length }) => length));
  const [left, right] = windowOn(column - 1, widest, COLUMNS);
  return {
    lines: shown.map((characters, index) => ({
      number: top + index + 1,
      characters: characters.slice(left, right).map(visible),
    })),
    firstColumn: left + 1,
    total: all.length,
    cut: shown.some(({ length }) => length > right),
  };
}

/** Its size in em. Spaces may be narrowed to make the letters larger: `loose` is the width without that. */
export function measure({
  lines,
  total,
}: Excerpt): Extent & { digits: number; loose: number; spaces: number; letters: number } {
  const digits = `${lines.at(-1)?.number ?? 1}`.length;
  const widths = lines.map(({ characters }) => {
    const spaces = characters.filter((each) => each === " ").length;
    // One more letter, for a mark past the end of a short row.
    const loose = (digits + characters.length + 1) * LETTER + 1.1;
    return { spaces, letters: characters.length + 1, loose, tight: loose - spaces * SQUEEZE };
  });
  const most = (key: keyof (typeof widths)[number], least: number): number =>
    Math.max(least, ...widths.map((each) => each[key]));
  return {
    width: most("tight", 9),
    height: Math.max(3, lines.length + (lines.length < total ? 1 : 0)) * LINE,
    digits,
    loose: most("loose", 9),
    spaces: most("spaces", 1),
    letters: most("letters", 1),
  };
}
