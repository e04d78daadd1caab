// Finds and ends the processes that a program started. Only Linux has /proc; elsewhere the process group must do.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { newId } from "../../../base/secrets.ts";

/** Every process that we start inherits this, so one that leaves its group and its parent is still found. */
export const MARK = { name: "CROWSNEST_RUN", value: newId() };

/** Empty if the process has gone, or the system does not say. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function listProc(path: string): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export interface Thread {
  pid: number;
  /** Its folder below /proc. */
  path: string;
}

/** The threads of a process and of all its descendants. */
export function threadsUnder(pid: number): Thread[] {
  const own = listProc(`${pid}/task`).map((tid) => ({ pid, path: `${pid}/task/${tid}` }));
  const children = own.flatMap(({ path }) => readProc(`${path}/children`).match(/\d+/g) ?? []);
  return [...own, ...children.flatMap((child) => threadsUnder(Number(child)))];
}

/** The longest that any of a program's threads has stood in line for a processor. */
export function queuedMs(pid: number): number {
  const waits = threadsUnder(pid).map(({ path }) => Number(readProc(`${path}/schedstat`).split(" ")[1] ?? 0));
  return Math.max(0, ...waits) / 1e6;
}

/** Whether any process of a group is computing. Windows, and a system without `ps`, never say so. */
export function isComputing(leader: number): boolean {
  if (process.platform === "win32") return false;
  try {
    const table = execFileSync("ps", ["-A", "-o", "pgid=", "-o", "stat="], {
      encoding: "utf8",
      stdio: "pipe",
    });
    return new RegExp(`^\\s*${leader}\\s+[RDU]`, "m").test(table);
  } catch {
    return false;
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** `leader` leads its own process group. */
export function killGroup(leader: number): void {
  kill(-leader);
}

export function killTree(leader: number): void {
  const descendants = new Set(threadsUnder(leader).map(({ pid }) => pid));
  killGroup(leader);
  for (const pid of [leader, ...descendants]) kill(pid);
}

export function killMarked(): void {
  const killed = new Set<number>();
  // A process may start another while they are being listed, so this repeats until no more are found.
  for (let before = -1, pass = 0; killed.size > before && pass < 20; pass++) {
    before = killed.size;
    for (const pid of listProc("")) {
      if (killed.has(pid) || !readProc(`${pid}/environ`).includes(`${MARK.name}=${MARK.value}`)) continue;
      kill(pid);
      killed.add(pid);
    }
  }
}
