import { pace } from "../base/pace.ts";
import type { Head, Stream } from "./log.ts";
import { fromStore, type Services } from "./services.ts";

/** An entry can hold hundreds of votes, so this many are a few megabytes at most. */
const ENTRIES_IN_A_PAGE = 128;
const RECORDS_IN_A_SLICE = 4000;

/**
 * Hands `take` a stream's records past `after`, in slices with other work let in between, so that neither time nor
 * memory is taken all at once. Resolves with the head reached, or null if the stream stopped holding what was read.
 */
export async function replayStream<Stored>(
  stream: Stream,
  after: Head,
  services: Services,
  take: (records: Stored[]) => void | Promise<void>,
): Promise<Head | null> {
  for (let head = after; ; ) {
    const entries = await fromStore(services.log.read(stream, head, ENTRIES_IN_A_PAGE), services);
    if (!entries) return null;
    let records: Stored[] = [];
    for (const [index, { stamp, body }] of entries.entries()) {
      records = records.concat(JSON.parse(body));
      head = { position: head.position + 1, stamp };
      if (records.length < RECORDS_IN_A_SLICE && index < entries.length - 1) continue;
      await take(records.splice(0));
      await pace();
    }
    if (entries.length < ENTRIES_IN_A_PAGE) return head;
  }
}
