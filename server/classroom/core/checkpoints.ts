import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import type { StateValue } from "xstate";
import { pace } from "../../base/pace.ts";
import { VERSION } from "../../base/package-root.ts";
import { type Head, START, type Stream } from "../../log/log.ts";
import { replayStream } from "../../log/replay.ts";
import { fromStore, type Services } from "../../log/services.ts";
import type { ClassRecord } from "./facts/index.ts";
import { type ClassSnapshot, fold, NO_CLASS, resume } from "./machine.ts";
import type { ClassContext } from "./state/context.ts";
import type { Round } from "./state/round.ts";

/** Earlier rounds never change, so each is a note of its own that is written once. */
interface Checkpoint {
  head: Head;
  value: StateValue;
  context: ClassContext;
  earlierRounds: number;
}

/**
 * A hash of the server's code. A checkpoint from other code is ignored, since that code may have read the records
 * differently.
 */
const EDITION = hashOfFiles(
  ["../../", "../../../shared/"].map((path) => fileURLToPath(new URL(path, import.meta.url))),
);

/** A checkpoint's size goes by the roster, so a larger class waits longer for the next. */
const RECORDS_BETWEEN = { least: 500, forEachStudent: 5 };
/** How many records are folded between two pauses. It is small because each one may copy the whole roster. */
const FOLDED_AT_ONCE = 25;

/** Loads one class from its latest checkpoint and the records since, and keeps that checkpoint recent. */
export class Checkpoints {
  readonly #stream: Stream;
  readonly #services: Services;
  readonly #savedRounds = new WeakSet<Round>();
  #unsaved = 0;
  #saving = false;

  constructor(code: string, services: Services) {
    this.#stream = `class:${code}`;
    this.#services = services;
  }

  async load(): Promise<{ snapshot: ClassSnapshot; head: Head }> {
    const beginning = { snapshot: NO_CLASS, head: START };
    for (let from = (await this.#restore()) ?? beginning; ; from = beginning) {
      let { snapshot } = from;
      let count = 0;
      const head = await replayStream<ClassRecord>(
        this.#stream,
        from.head,
        this.#services,
        async (records) => {
          count += records.length;
          for (const slice of slicesOf(records)) {
            snapshot = fold(snapshot, slice);
            await pace();
          }
        },
      );
      if (!head) continue;
      this.#unsaved = 0;
      await this.advance(snapshot, head, count);
      return { snapshot, head };
    }
  }

  /** Hears that `count` more records have led to `snapshot`. Never rejects: a class can do without a checkpoint. */
  async advance(snapshot: ClassSnapshot, head: Head, count: number): Promise<void> {
    const { least, forEachStudent } = RECORDS_BETWEEN;
    this.#unsaved += count;
    if (this.#saving || this.#unsaved < Math.max(least, forEachStudent * snapshot.context.students.size))
      return;
    this.#saving = true;
    this.#unsaved = 0;
    await this.#save(snapshot, head).catch(() => {});
    this.#saving = false;
  }

  async #save({ value, context }: ClassSnapshot, head: Head): Promise<void> {
    for (const round of context.earlierRounds) {
      if (!this.#savedRounds.has(round)) await this.#write(`round ${round.number}`, round);
      this.#savedRounds.add(round);
    }
    const earlierRounds = context.earlierRounds.length;
    await this.#write("checkpoint", {
      head,
      value,
      context: { ...context, earlierRounds: [] },
      earlierRounds,
    } satisfies Checkpoint);
  }

  async #restore(): Promise<{ snapshot: ClassSnapshot; head: Head } | null> {
    const checkpoint = await this.#read<Checkpoint>("checkpoint");
    if (!checkpoint) return null;
    const { head, value, context } = checkpoint;
    while (context.earlierRounds.length < checkpoint.earlierRounds) {
      const round = await this.#read<Round>(`round ${context.earlierRounds.length + 1}`);
      if (!round) return null;
      context.earlierRounds.push(round);
      this.#savedRounds.add(round);
      await pace();
    }
    return { snapshot: resume(value, context), head };
  }

  #write(name: string, value: Checkpoint | Round): Promise<void> {
    const body = serialize(value).toString("base64");
    return this.#services.log.saveNote(this.#stream, name, `${sealOf(body)} ${body}`);
  }

  async #read<Value>(name: string): Promise<Value | null> {
    const note = await fromStore(this.#services.log.readNote(this.#stream, name), this.#services);
    const [seal, body = ""] = note?.split(" ") ?? [];
    if (seal !== sealOf(body)) return null;
    await pace();
    return deserialize(Buffer.from(body, "base64"));
  }
}

/** A hash that matches only if the note is undamaged, and was written by this code on this version of V8. */
function sealOf(body: string): string {
  return createHash("sha1").update(`${EDITION} ${process.versions.v8}`).update(body).digest("hex");
}

function hashOfFiles(folders: string[]): string {
  const hash = createHash("sha1").update(VERSION);
  for (const folder of folders)
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort())
      if (/\.[jt]s$/.test(name)) hash.update(readFileSync(join(folder, name)));
  return hash.digest("hex");
}

/** Runs of votes stay together, because they are folded as one. */
function* slicesOf(records: ClassRecord[]): Generator<ClassRecord[]> {
  let [start, others] = [0, 0];
  for (const [index, { type }] of records.entries()) {
    if (type === "voted" || ++others % FOLDED_AT_ONCE !== 0) continue;
    yield records.slice(start, index + 1);
    start = index + 1;
  }
  yield records.slice(start);
}
