// The entry point of the thread that writes to SQLite.
import { messageOf } from "../../../shared/base/words.ts";
import { SqliteWriter } from "./writer.ts";

export interface WriterCall {
  folder: string;
  method: keyof SqliteWriter;
  argument: unknown;
}

let writer: SqliteWriter | undefined;

export default function call({ folder, method, argument }: WriterCall): unknown {
  try {
    writer ??= new SqliteWriter(folder);
    return writer[method](argument as never);
  } catch (error) {
    // libsql's own errors lose their message on the way between threads.
    throw new Error(messageOf(error));
  }
}
