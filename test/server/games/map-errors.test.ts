import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_MAP_BYTES } from "../../../shared/base/map-text.ts";
import { MapError } from "../../../shared/errors.ts";
import { skipIfQuick } from "../../support/quick.ts";
import { CLEAN, editLine, GOOD1, OPEN_WATER, read, withCell } from "./maps.ts";

const at = (code, line = undefined, column = undefined) => ({ code, line, column });
const sea = (row, col, cell, text = OPEN_WATER) => withCell(text, row, col, cell);
const good1 = (line, text) => editLine(GOOD1, line, () => text);

const BOTH = [
  ["a file over 512 KiB", " ".repeat(MAX_MAP_BYTES + 1), at("too_large")],
  ["RTF", "{\\rtf1 8 7}", at("not_text")],
  ["a PDF", "%PDF-1.7\n8 7", at("not_text")],
  ["a .docx or .xlsx", "PK\x03\x04", at("not_text")],
  ["a .doc or .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), at("not_text")],
  ["a PNG", Buffer.from("89504e470d0a1a0a0000000d", "hex"), at("not_text")],
  ["no bytes", "", at("empty")],
  ["white space", "\ufeff \r\n\t\u00a0\n", at("empty")],
];

const CASES = {
  battleship: [
    ["201 rows by the size line", good1(1, "201 7"), at("too_large", 1)],
    ["201 columns by the size line", good1(1, "8 201"), at("too_large", 1)],
    ["201 rows and no size line", "B\n".repeat(201), at("too_large")],
    ["201 columns and no size line", "B".repeat(201), at("too_large")],
    ["201 rows below a bad header", `Map\n${"B\n".repeat(201)}`, at("too_large")],
    ...["eight 7", "0 7", "-8 7", "8", "8 7 6", "8.5 7"].map((size) => [
      size,
      good1(1, size),
      at("bad_header", 1),
    ]),
    ["a wrong symbol", good1(3, "~~X~~~~"), at("unknown_symbol", 3, 3)],
    ["a wrong symbol among spaced cells", good1(3, "  ~ ~ X ~ ~ ~ ~"), at("unknown_symbol", 3, 7)],
    ["an emoji", good1(3, "~🚢~~~~~"), at("unknown_symbol", 3, 2)],
    ["a lone quote", good1(3, '~"~~~~~'), at("unknown_symbol", 3, 2)],
    [
      "a wrong first row below a title of numbers",
      `2026 101\n${good1(2, "X~~~~~~")}`,
      at("unknown_symbol", 3, 1),
    ],
    ["a short row above a wrong symbol", `${good1(2, "~")}X`, at("unknown_symbol", 10, 1)],
    ["a short row", good1(3, "~~~"), at("row_length", 3, 4)],
    ["a long row", good1(3, "~".repeat(9)), at("row_length", 3, 8)],
    ["a short first row and no size line", "~B\n~~~\n~~~\n", at("row_length", 1, 3)],
    ["a row too few", good1(9, ""), at("row_count", 8)],
    ["a row too many", `${GOOD1}~~~~~~~\n`, at("row_count", 10)],
    ["no ship", GOOD1.replaceAll("B", "~"), at("no_ships")],
  ],
  pirates: [
    ["201 rows", "1 1 1\n".repeat(201), at("too_large")],
    ["201 columns", "1".repeat(201), at("too_large")],
    ["a huge size line", `1500 30\n${OPEN_WATER}`, at("too_large", 1)],
    ...["7", "10", "-1", "x", "1.0"].map((cell) => [cell, sea(5, 3, cell), at("unknown_symbol", 6, 7)]),
    [
      "a run-together row with one space",
      editLine(OPEN_WATER, 1, () => `11 ${"1".repeat(28)}`),
      at("unknown_symbol", 1, 1),
    ],
    ["a title with no word", `# 1\n${OPEN_WATER}`, at("unknown_symbol", 1, 1)],
    ["a word below the grid", `${OPEN_WATER}the end`, at("unknown_symbol", 16, 1)],
    ["a short row", sea(5, 29, ""), at("row_length", 6, 58)],
    ["a long row", sea(5, 29, "1 1"), at("row_length", 6, 61)],
    ["a row too few", editLine(OPEN_WATER, 6, () => ""), at("row_count", 15)],
    ["a title alone", "My map", at("row_count")],
    ["two ships", sea(8, 3, "5"), at("piece_count", 9, 7)],
    ["no battleship", sea(7, 2, "0"), at("piece_count")],
    ["no exit, and a hole", sea(7, 29, "0"), at("piece_count")],
    ["a hole in the wall", sea(14, 3, "0"), at("open_perimeter", 15, 7)],
    ["a shark in the wall", sea(3, 0, "2"), at("open_perimeter", 4, 1)],
    ["an exit inside", sea(5, 3, "4", sea(7, 29, "1")), at("open_perimeter", 6, 7)],
    ["a start in range", sea(8, 17, "3", sea(7, 2, "0")), at("start_in_range", 8, 33)],
  ],
};

describe.each(["battleship", "pirates"])("a %s file", (kind) => {
  test.each([...BOTH, ...CASES[kind]])("is refused for %s", (_name, file, expected) => {
    const { map, errors } = read(kind, file);
    const { code, line, column, message } = errors[0];
    expect({ map, code, line, column }).toEqual({ map: null, ...expected });
    if (line) expect(message).toContain(column ? `Line ${line}, column ${column}:` : `Line ${line}:`);
    if (code === "not_text") expect(message).toContain("Save it as plain text");
  });

  test("of the other game is named as such", () => {
    const [other, title] = kind === "pirates" ? [GOOD1, "Battleship"] : [OPEN_WATER, "Pirates"];
    expect(read(kind, other).errors[0].message).toContain(`looks like a ${title} map`);
  });

  function expectMapOrCodedError(file) {
    const { map, errors } = read(kind, file);
    expect(map === null).toBe(errors.length > 0);
    for (const error of errors.slice(0, 20)) {
      expect(MapError.parse(error).message).not.toMatch(/\p{C}|undefined|NaN/u);
    }
  }

  test("gives a map or a coded error, whatever its bytes", () => {
    const piece = fc.oneof(
      fc.constantFrom(...'\n\r ,;"~Bb0123457x\x1a\x00', ""),
      fc.string({ unit: "binary" }),
    );
    const edits = fc.array(fc.tuple(fc.nat(CLEAN[kind].length), fc.nat(40), piece), { maxLength: 4 });
    const damaged = fc.tuple(edits, fc.constantFrom("utf8", "utf16le", "latin1")).map(([list, encoding]) => {
      const splice = (text, [from, cut, put]) => text.slice(0, from) + put + text.slice(from + cut);
      return Buffer.from(list.reduce(splice, CLEAN[kind]), encoding);
    });
    const files = fc.oneof(fc.uint8Array({ maxLength: 200 }), damaged, damaged);
    fc.assert(fc.property(files, expectMapOrCodedError), { seed: 1, numRuns: 1500 });
  });

  // Quadratic work on these would take minutes, and so run into the runner's timeout.
  test.each(["~", "1", "1 ", "~\n", "\n", '"', ' "', "1 2\n", " ", "a\u0301", "ab\n", "\x1a"])(
    "is refused when it is 512 KiB of %j",
    (unit) => {
      skipIfQuick();
      for (const header of ["", "15 30\n"]) {
        const file = Buffer.alloc(MAX_MAP_BYTES, unit);
        file.write(header);
        expect(read(kind, file).errors.length).toBeGreaterThan(0);
      }
    },
  );
});

test("a message says what was expected and what was found", () => {
  expect(read("battleship", good1(3, "~~\u202e~~~~")).errors[0].message).toBe(
    'Line 3, column 3: expected ~ or B, found "U+202E".',
  );
});

test("a first row with a word in it is a title, and the error says so", () => {
  expect(read("pirates", sea(0, 3, "#REF!")).errors[0].message).toBe(
    "Line 15: expected 15 rows, found 14; line 1 contains a word, so it was read as a title.",
  );
});

test("a limit below the number of ship squares is refused, and one equal to it is not", () => {
  expect(read("battleship", GOOD1, { shots: 3 }).errors).toMatchObject([{ code: "too_few_shots" }]);
  expect(read("battleship", GOOD1, { shots: 4 }).map.shots).toBe(4);
});

test("the default limit is 60% of the squares, rounded up, and at least the ship squares", () => {
  expect([GOOD1, "B~~~~", "BBBB~"].map((file) => read("battleship", file).map.shots)).toEqual([34, 3, 4]);
});

test("a map of 200 by 200 is within the limit", () => {
  expect(read("battleship", `200 200\n${`B${"~".repeat(199)}\n`.repeat(200)}`).errors).toEqual([]);
});
