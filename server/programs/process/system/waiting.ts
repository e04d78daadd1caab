// Asks Linux whether a program is blocked on its input, so that nobody has to wait out a silence.

import { spawn } from "node:child_process";
import { readlinkSync } from "node:fs";
import { readProc, type Thread, threadsUnder } from "./processes.ts";

/** `unsure`: the system does not say, or the program waits for its input and for a timer at once. */
export type Activity = "waiting" | "busy" | "unsure";

type Call = "read" | "select" | "poll" | "ppoll" | "epoll";

const CALL_NUMBERS: Partial<Record<string, Record<string, Call>>> = {
  x64: {
    0: "read",
    19: "read",
    23: "select",
    270: "select",
    7: "poll",
    271: "ppoll",
    232: "epoll",
    281: "epoll",
  },
  arm64: { 63: "read", 65: "read", 72: "select", 73: "ppoll", 22: "epoll" },
};
const CALLS = CALL_NUMBERS[process.arch] ?? {};

const isForever = (milliseconds = ""): boolean => milliseconds.endsWith("ffffffff");

/** The number and arguments of the system call that a thread is blocked in. */
const callOf = ({ path }: Thread): string => readProc(`${path}/syscall`);

/** How often a thread has gone to sleep, or null if it is not asleep. */
function sleepsOf({ path }: Thread): string | null {
  return (
    /^State:\s+[SZ][\s\S]*^voluntary_ctxt_switches:\s+(\d+)/m.exec(readProc(`${path}/status`))?.[1] ?? null
  );
}

/** Whether the kernel shows a child's calls, and by the numbers above. Under an emulator it has another table. */
export function canWatch(): boolean {
  // Asking which call this thread is in is itself a read, so the answer must be the number of `read`.
  if (CALLS[readProc("thread-self/syscall").split(" ")[0] ?? ""] !== "read") return false;
  const child = spawn("cat").on("error", () => {});
  const isShown = readProc(`${child.pid}/syscall`) !== "";
  child.kill();
  return isShown;
}

/** What a process's descriptor is open on. Empty if the process has gone. */
function targetOf(pid: number, descriptor: number): string {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  } catch {
    return "";
  }
}

export class InputWatch {
  readonly #pid: number;
  readonly #input: string;
  /** The thread last seen waiting. Until it has woken, it has not read the line that was sent since. */
  #reader: (Thread & { sleeps: string; isAlone: boolean }) | null = null;

  constructor(pid: number, input = targetOf(pid, 0)) {
    this.#pid = pid;
    this.#input = input;
  }

  /** Says `waiting` once for each time that the program stops to read. */
  look(): Activity {
    const last = this.#reader;
    const call = last ? callOf(last) : "";
    if (call.startsWith("running")) return "busy";
    // The usual case, and the one to keep quick.
    if (last?.isAlone && this.#waitOf(last.pid, call) === "read") return this.#confirm(last, call, true);

    const threads = threadsUnder(this.#pid);
    let isHidden = threads.length > 0;
    for (const thread of threads) {
      const call = callOf(thread);
      const wait = this.#waitOf(thread.pid, call);
      isHidden &&= call === "";
      if (!wait) continue;
      // An event loop, or another process of a pipeline, may have work in hand while this thread waits.
      const others = wait === "read" ? threads.filter(({ pid }) => pid !== thread.pid) : threads;
      if (others.some((other) => sleepsOf(other) === null)) return "busy";
      return wait === "timed" ? "unsure" : this.#confirm(thread, call, others.length === 0);
    }
    return isHidden ? "unsure" : "busy";
  }

  #confirm(thread: Thread, call: string, isAlone: boolean): Activity {
    const sleeps = sleepsOf(thread);
    const isSameWait = thread.path === this.#reader?.path && sleeps === this.#reader.sleeps;
    // It may have moved on between the two looks.
    if (sleeps === null || isSameWait || callOf(thread) !== call) return "busy";
    // The first count may be from just before this sleep.
    this.#reader = { ...thread, sleeps: sleepsOf(thread) ?? sleeps, isAlone };
    return "waiting";
  }

  #isInput(pid: number, descriptor: string | undefined): boolean {
    return targetOf(pid, Number(descriptor)) === this.#input;
  }

  #waitOf(pid: number, call: string): "read" | "event" | "timed" | null {
    const [number = "", ...args] = call.split(" ");
    const onInput = (count: string | undefined): boolean => count === "0x1" && this.#isInput(pid, "0");
    switch (CALLS[number]) {
      case "read":
        return this.#isInput(pid, args[0]) ? "read" : null;
      case "select":
        return onInput(args[0]) ? (args[4] === "0x0" ? "event" : "timed") : null;
      case "poll":
        return onInput(args[1]) ? (isForever(args[2]) ? "event" : "timed") : null;
      case "ppoll":
        return onInput(args[1]) ? (args[2] === "0x0" ? "event" : "timed") : null;
      case "epoll": {
        const watched = readProc(`${pid}/fdinfo/${Number(args[0])}`).match(/(?<=^tfd:\s+)\d+/gm) ?? [];
        if (!watched.some((descriptor) => this.#isInput(pid, descriptor))) return null;
        return isForever(args[3]) ? "event" : "timed";
      }
      default:
        return null;
    }
  }
}
