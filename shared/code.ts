// These are kept apart from the schemas, so that the pages can use them without loading zod.

export const LANGUAGES = ["java", "c", "cpp", "python", "text"] as const;

/**
 * How much code a 1024x768 projector holds in letters of 2.5% of its height: alone, beside a pane or a question, and
 * beside both. A line that is wider than its share of the screen takes more than one row.
 */
export const CODE_ROOM = {
  alone: { columns: 76, rows: 18 },
  shared: { columns: 42, rows: 18 },
  crowded: { columns: 42, rows: 8 },
} as const;

/** In letters of a fixed-width font, in which Chinese, Japanese and Korean letters and emoji take two. */
export function widthOf(line: string): number {
  const wide = line.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu);
  return [...line].length + (wide?.length ?? 0);
}
