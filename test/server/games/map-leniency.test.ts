import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../server/games/index.ts";
import { CLEAN, GOOD1, read } from "./maps.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const eachLine = (text, edit) => text.replace(/^.+$/gm, edit);
const cellsOf = (line) => (line.includes(" ") ? line.split(" ") : [...line]);
const joinedBy = (separator) => (text) => eachLine(text, (line) => cellsOf(line).join(separator));
const quoted = (line) => `"${cellsOf(line).join('","')}"`;

/** Each way to save a file, and the warning that it earns. */
const BOTH = [
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), null],
  ["CR", (text) => text.replaceAll("\n", "\r"), null],
  ["no final newline", (text) => text.trimEnd(), null],
  ["Ctrl-Z", (text) => `${text}\x1a`, "ctrl_z"],
  ["Ctrl-Z on the last row", (text) => `${text.trimEnd()}\x1a`, "ctrl_z"],
  ["UTF-8 with a BOM", (text) => `\ufeff${text}`, "byte_order_mark"],
  ["UTF-16LE with a BOM", (text) => utf16(`\ufeff${text}`), "encoding"],
  ["UTF-16BE with a BOM", (text) => utf16(`\ufeff${text}`).swap16(), "encoding"],
  ["a Windows-1252 title", (text) => Buffer.from(`Caf\xe9 \x96 map\n${text}`, "latin1"), "encoding"],
  [
    "a title with no ASCII letter",
    (text) => Buffer.from(`\xca\xe0\xf0\xf2\xe0 3\n${text}`, "latin1"),
    "encoding",
  ],
  ["blank lines", (text) => `\n${text.replaceAll("\n", "\n \n")}`, "blank_line"],
  ["indentation", (text) => eachLine(text, " \t$&"), "indentation"],
  ["trailing spaces", (text) => eachLine(text, "$&  "), "trailing_space"],
  ["no-break spaces", joinedBy("\u00a0"), "no_break_space"],
  ["tabs", joinedBy("\t"), "separators"],
  ["commas", joinedBy(","), "separators"],
  ["semicolons", joinedBy(";"), "separators"],
  ["repeated separators", joinedBy(" ,, "), "separators"],
  ["quoted cells", (text) => eachLine(text, quoted), "quotes"],
  ["quoted rows", (text) => eachLine(text, '"$&"'), "quotes"],
  ["empty trailing cells", (text) => eachLine(text, '$&,"",,'), "empty_cells"],
  ["a row of empty cells", (text) => `${text};;;\n`, "blank_line"],
  ["a sep= line", (text) => `sep=;\n${joinedBy(";")(text)}`, "sep_line"],
  ["a title", (text) => `Week 3\n地図 2\n${text}`, "title"],
];

const ONLY = {
  battleship: [
    ["spaces", joinedBy(" "), "separators"],
    ["lower case", (text) => text.replaceAll("B", "b"), "lower_case"],
    ...[..."\u02dc\u223c\uff5e"].map((tilde) => [tilde, (text) => text.replaceAll("~", tilde), "look_alike"]),
    ...["8,7", "8 x 7", "8x7"].map((size) => [size, (text) => text.replace("8 7", size), "size_line"]),
    ["no size line", (text) => text.replace("8 7\n", ""), "no_size_line"],
    ["a title of two numbers", (text) => `2026 101\n${text}`, "title"],
    ["a title of two numbers, underlined with waves", (text) => `1 2\n~~~~~~~~~~\n${text}`, "title"],
  ],
  pirates: [
    ["cells run together", joinedBy(""), "separators"],
    ["a size line", (text) => `15 30\n${text}`, "size_line"],
    ["a title and a size line", (text) => `My map\n15,30\n${text}`, "size_line"],
  ],
};

describe.each(["battleship", "pirates"])("a %s file", (kind) => {
  const clean = read(kind, CLEAN[kind]);

  test("in the assignment's format has no warning, and is written back the same", () => {
    expect(read(kind, CLEAN[kind], { strict: true })).toMatchObject({ errors: [], warnings: [] });
    expect(GAMES[kind].format.write(clean.map.rows)).toBe(CLEAN[kind]);
  });

  test.each([
    ["at the end of line 3", (text) => text.replace(/^(.*\n.*\n.*)/, "$1\xa0"), 3],
    ["between all cells", (text) => joinedBy("\xa0\xa0")(text), 1],
    ["below a title", (text) => `Caf\xe9\n${joinedBy("\xa0")(text)}`, 2],
  ])("with a byte that is not UTF-8 %s is refused at that line", (_name, save, line) => {
    const [error] = read(kind, Buffer.from(save(CLEAN[kind]), "latin1")).errors;
    expect(error).toMatchObject({ line, message: expect.stringContaining("Save the file as UTF-8") });
  });

  test("in UTF-16 with no byte order mark is refused, and told how to save", () => {
    const [error] = read(kind, utf16(CLEAN[kind])).errors;
    expect(error).toMatchObject({ code: "not_text", message: expect.stringContaining("UTF-8") });
  });

  test.each([...BOTH, ...ONLY[kind]])("with %s gives the same game", (_name, save, warning) => {
    const file = save(CLEAN[kind]);
    const { map, errors, warnings } = read(kind, file);
    expect({ map, errors }).toEqual({ map: clean.map, errors: [] });
    const strict = read(kind, file, { strict: true });
    if (warning) {
      expect(warnings.map(({ code }) => code)).toContain(warning);
      expect(strict.map).toBeNull();
      expect(strict.errors.map(({ code }) => code)).toEqual(warnings.map(() => "not_strict"));
    } else expect([warnings, strict.errors]).toEqual([[], []]);
  });
});

test("a leniency is placed where it is first needed", () => {
  const { warnings } = read("battleship", GOOD1.replaceAll("~B", "~b"));
  expect(warnings).toMatchObject([{ code: "lower_case", line: 6, column: 5 }]);
});

describe("the files as people save them", () => {
  const folder = "test/fixtures/files";
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));

  test.each(Object.keys(expected))("%s", (name) => {
    const open = (file) => read(name.split("-")[0], readFileSync(join(folder, file)));
    const { sameAs, error } = expected[name];
    if (error) expect(open(name).errors[0]).toMatchObject(error);
    else expect(open(name)).toMatchObject({ errors: [], map: open(sameAs).map });
  });
});
