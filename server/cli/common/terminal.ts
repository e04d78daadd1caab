export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

/** Text from a file, a name or a server, as one line with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** A command as it would be typed. Double quotes mean the same to sh, cmd and PowerShell, so they are used where they will do. */
export function shellWords(words: readonly string[]): string {
  const quote = (word: string): string => {
    if (/^[\w+=:./-]+$/.test(word)) return word;
    if (process.platform === "win32" || !/[$`"\\!]/.test(word)) return `"${word}"`;
    return `'${word.replaceAll("'", "'\\''")}'`;
  };
  return printable(words.map(quote).join(" "));
}
