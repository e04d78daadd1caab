import type { Blob } from "node:buffer";
import type { Stream } from "node:stream";
import writeExcelFile, { type Cell, type Feature } from "write-excel-file/node";
import { getCellAddress, sanitizeAttributeValue } from "write-excel-file/utility";
import type { PackedTable, Row } from "../base/tables.ts";

const NARROWEST = 8;
const WIDEST = 50;
/** Excel calls a sheet with more links damaged. Further addresses stay text. */
const MOST_LINKS = 65_530;
const LINK_TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink";
const LINK_STYLE = { textColor: "#0563c1", textDecoration: { underline: true } } as const;

interface Link {
  cell: string;
  address: string;
}

function cellOf(value: string | number | undefined): Cell {
  if (typeof value !== "string") return value;
  // The library looks each text up in a plain object, where it finds "constructor". It drops the NUL as it writes.
  if (value in Object.prototype) return `${value}\0`;
  // Digits are marked as text, so that 00412345 stays what it is even when its cell is edited.
  return /^\d/.test(value) ? { value, type: String, format: "@" } : value;
}

/** Makes the addresses in a column look like links, and lists them. A styled cell, as the heading is, is left alone. */
function markLinks(cells: Cell[][], column: number): Link[] {
  const links: Link[] = [];
  for (const [index, row] of cells.entries()) {
    if (links.length === MOST_LINKS) break;
    const address = row[column];
    if (typeof address !== "string") continue;
    row[column] = { value: address, ...LINK_STYLE };
    links.push({ cell: getCellAddress(index, column), address });
  }
  return links;
}

/** A sheet's links are in two files: its cells refer to ids, and its relationships give each id's address. */
function markupOf(links: Link[]): { hyperlinks: string; relationships: string } {
  const ids = new Map([...new Set(links.map(({ address }) => address))].map((each, n) => [each, `link${n}`]));
  return {
    hyperlinks: links
      .map(({ cell, address }) => `<hyperlink ref="${cell}" r:id="${ids.get(address)}"/>`)
      .join(""),
    relationships: [...ids]
      .map(
        ([address, id]) =>
          `<Relationship Id="${id}" Type="${LINK_TYPE}" Target="${sanitizeAttributeValue(address)}" TargetMode="External"/>`,
      )
      .join(""),
  };
}

/** The library has no links. A HYPERLINK formula would be blank in Excel's protected view, so these are real ones. */
function linking(bySheet: Link[][]): Feature<Stream | Buffer | Blob> {
  const sheets = bySheet.map(markupOf);
  return {
    files: {
      transform: {
        "xl/worksheets/sheet{id}.xml": {
          transform(xml, _options, { sheetIndex }) {
            const links = sheets[sheetIndex]?.hyperlinks;
            // The library's own way to insert an element parses the whole sheet, which takes seconds for a term.
            return links
              ? xml.replace("</sheetData>", (end) => `${end}<hyperlinks>${links}</hyperlinks>`)
              : xml;
          },
        },
        "xl/worksheets/_rels/sheet{id}.xml.rels": {
          insert: (_options, { sheetIndex }) => sheets[sheetIndex]?.relationships ?? "",
        },
      },
    },
  };
}

/** An Excel file with a sheet for each table. */
export function workbook(tables: PackedTable[]): Promise<Uint8Array> {
  const links: Link[][] = [];
  const sheets = tables.map((table) => {
    const { name, columns, batches } = table;
    const rows = batches.flatMap((batch): Row[] => JSON.parse(new TextDecoder().decode(batch)));
    const widest = (column: string): number =>
      rows.reduce((most, row) => Math.max(most, `${row[column] ?? ""}`.length), column.length);
    const heading = columns.map((value): Cell => ({ value, fontWeight: "bold" }));
    const data = [heading, ...rows.map((row) => columns.map((column) => cellOf(row[column])))];
    links.push(table.links ? markLinks(data, columns.indexOf(table.links)) : []);
    return {
      sheet: name,
      data,
      columns: columns.map((column) => ({
        width: Math.min(WIDEST, Math.max(NARROWEST, widest(column) + 2)),
      })),
      stickyRowsCount: 1,
    };
  });
  return writeExcelFile(sheets, { features: [linking(links)] }).toBuffer();
}
