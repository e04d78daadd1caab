import type { Cell } from "write-excel-file/node";
import type { PackedTable, Row } from "../base/tables.ts";

const NARROWEST = 8;
const WIDEST = 50;

/** Digits are marked as text, so that `00412345` stays what it is even when its cell is edited. */
function cellOf(value: string | number | undefined): Cell {
  return typeof value === "string" && /^\d/.test(value) ? { value, type: String, format: "@" } : value;
}

/** An Excel file with a sheet for each table. */
export async function workbook(tables: PackedTable[]): Promise<Uint8Array> {
  // Most threads never write one.
  const { default: writeExcelFile } = await import("write-excel-file/node");
  const sheets = tables.map(({ name, columns, batches }) => {
    const rows = batches.flatMap((batch): Row[] => JSON.parse(new TextDecoder().decode(batch)));
    const widest = (column: string): number =>
      rows.reduce((most, row) => Math.max(most, `${row[column] ?? ""}`.length), column.length);
    const heading = columns.map((value): Cell => ({ value, fontWeight: "bold" }));
    return {
      sheet: name,
      data: [heading, ...rows.map((row) => columns.map((column) => cellOf(row[column])))],
      columns: columns.map((column) => ({
        width: Math.min(WIDEST, Math.max(NARROWEST, widest(column) + 2)),
      })),
      stickyRowsCount: 1,
    };
  });
  return writeExcelFile(sheets).toBuffer();
}
