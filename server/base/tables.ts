import { stringify } from "csv-stringify/sync";
import { pace } from "./pace.ts";

export type Row<Column extends string = string> = Partial<Record<Column, string | number>>;

export interface Table {
  name: string;
  columns: readonly string[];
  /** The column whose cells are web addresses. */
  links?: string;
  rows: readonly Row[];
}

/** A table on its way to another thread: bytes are handed over at once, where objects or text would be copied. */
export interface PackedTable extends Omit<Table, "rows"> {
  /** Each is a JSON array of rows, in a buffer of its own. */
  batches: Uint8Array<ArrayBuffer>[];
}

const ROWS_IN_A_BATCH = 250;

async function inBatches<Part>({ rows }: Table, write: (batch: Row[]) => Part): Promise<Part[]> {
  const parts: Part[] = [];
  for (let at = 0; at < rows.length; at += ROWS_IN_A_BATCH) {
    parts.push(write(rows.slice(at, at + ROWS_IN_A_BATCH)));
    await pace();
  }
  return parts;
}

/** The byte order mark is how Excel knows to read accents as UTF-8. */
export async function csvOf(table: Table): Promise<Buffer> {
  const options = {
    columns: table.columns,
    escape_formulas: true,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, an unquoted one would start a cell that could be a formula.
    quoted_match: /[;\t]/,
  };
  const header = Buffer.from(stringify([], { ...options, header: true, bom: true }));
  return Buffer.concat([
    header,
    ...(await inBatches(table, (rows) => Buffer.from(stringify(rows, options)))),
  ]);
}

export async function packed(table: Table): Promise<PackedTable> {
  const { name, columns, links } = table;
  return {
    name,
    columns,
    links,
    batches: await inBatches(table, (rows) => new TextEncoder().encode(JSON.stringify(rows))),
  };
}
