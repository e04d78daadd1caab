import { resolve } from "node:path";
import { pino } from "pino";
import { startServer } from "../../app/server.ts";
import { FolderInUse } from "../../log/sqlite/file.ts";
import { SqliteLog } from "../../log/sqlite/store.ts";

export interface OwnServer {
  url: string;
  folder: string;
  close(): Promise<void>;
}

/** Each command that is running has a store to itself. */
function openStore(data: string, number = 1): { log: SqliteLog; folder: string } {
  const folder = resolve(data, "runs", String(number));
  try {
    return { log: new SqliteLog(folder), folder };
  } catch (error) {
    if (error instanceof FolderInUse) return openStore(data, number + 1);
    throw error;
  }
}

/** It takes neither the port nor the store of `serve`, which may be in use now, or wanted while this still runs. */
export async function startOwnServer({ data, lan }: { data: string; lan?: boolean }): Promise<OwnServer> {
  const { log, folder } = openStore(data);
  const logger = pino({ level: "silent" });
  const { addresses, close } = await startServer({
    host: lan ? "0.0.0.0" : "127.0.0.1",
    port: 0,
    log,
    logger,
  });
  return { url: addresses.localUrl, folder, close };
}
