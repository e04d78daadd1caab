// Map files in the assignments' exact formats, from rows in the console's characters.
// No schema is imported here, so that the pages can use this without loading zod.

export const MAX_MAP_BYTES = 512 * 1024;
export const MAX_MAP_SIDE = 200;

export const SEA_SIZE = { rows: 15, cols: 30 };

/** How the console shows each of a Pirates file's numbers, 0 to 5. */
export const SEA_SYMBOLS = " *$BXP";

export function isInWall(row: number, col: number): boolean {
  return row === 0 || row === SEA_SIZE.rows - 1 || col === 0 || col === SEA_SIZE.cols - 1;
}

export function writeBattleshipMap(
  rows: readonly string[],
  size = { rows: rows.length, cols: rows[0]?.length ?? 0 },
): string {
  return `${size.rows} ${size.cols}\n${rows.join("\n")}\n`;
}

/** A square that is none of the game's stays as it is, so that a draft's mistakes can be checked. */
export function writePiratesMap(rows: readonly string[]): string {
  const cell = (symbol: string): string | number =>
    SEA_SYMBOLS.includes(symbol) ? SEA_SYMBOLS.indexOf(symbol) : symbol;
  return rows.map((text) => `${[...text].map(cell).join(" ")}\n`).join("");
}

/** A map problem's message without its leading place, for showing the place in another way. */
export function causeOf(message: string): string {
  return message.replace(/^Line [^:]*: /, "");
}
