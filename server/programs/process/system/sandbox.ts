// Runs other people's programs under bubblewrap, with the kernel's caps set by prlimit.

import { spawnSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Confinement, Ending, Launch } from "./children.ts";
import { readProc, threadsUnder } from "./processes.ts";

const MIB = 1024 * 1024;
export const CAPS = { memoryBytes: 512 * MIB, fileBytes: 32 * MIB, threads: 200 };

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** Debian keeps its JDK's settings and its choice of compiler here. */
const SETTINGS = /^(?:alternatives|ld\.so\..*|java.*|python.*)$/;
/** The parts of a compiler's or an interpreter's own folder that it needs, where that is not under /usr. */
const TOOL_PARTS = /^(?:bin|lib|lib64|libexec|include|conf|release|pyvenv\.cfg|.*-linux-gnu)$/;

const readOnly = (path: string): string[] => ["--ro-bind-try", path, path];
const scratchAt = (path: string): string[] => ["--size", `${CAPS.fileBytes}`, "--tmpfs", path];
const within = (folder: string, wanted: RegExp): string[] =>
  readdirSync(folder).flatMap((name) => (wanted.test(name) ? join(folder, name) : []));

function toolFolders(file: string): string[] {
  const bins = [dirname(file), dirname(realpathSync(file))].filter((bin) => basename(bin) === "bin");
  return bins.flatMap((bin) =>
    SYSTEM.some((path) => `${bin}/`.startsWith(`${path}/`)) ? [] : within(dirname(bin), TOOL_PARTS),
  );
}

export class Sandbox implements Confinement {
  /** Whether a process was ended for its memory or its number of threads. */
  overCap = false;
  readonly #shown: readonly string[];
  readonly #hidden: readonly string[];

  /** Each program can read the folders that are `shown`. Those that are `hidden` are covered, even under /usr. */
  constructor(shown: readonly string[], hidden: readonly string[]) {
    this.#shown = shown;
    this.#hidden = hidden.filter((folder) => SYSTEM.some((path) => folder.startsWith(`${path}/`)));
  }

  /** A compiler writes in its folder. A program gets a small one in memory, with the files that were put there for it. */
  wrap({ file, args, env, isTool }: Launch, cwd: string): Launch {
    const folder = isTool
      ? ["--bind", cwd, cwd]
      : [
          ...readOnly(dirname(cwd)),
          ...scratchAt(cwd),
          ...within(cwd, /./).flatMap((path) => ["--bind", path, path]),
        ];
    const variables = {
      PATH: `${dirname(file)}:/usr/local/bin:/usr/bin:/bin`,
      HOME: "/tmp",
      LANG: "C.UTF-8",
      ...env,
    };
    const { memoryBytes, fileBytes, threads } = CAPS;
    return {
      file: "bwrap",
      args: [
        ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--clearenv"],
        ...Object.entries(variables).flatMap(([name, value]) => ["--setenv", name, value]),
        ...[...SYSTEM, ...within("/etc", SETTINGS)].flatMap(readOnly),
        ...this.#hidden.flatMap((path) => ["--tmpfs", path, "--remount-ro", path]),
        ...[
          "--proc",
          "/proc",
          "--remount-ro",
          "/proc",
          "--dev",
          "/dev",
          "--remount-ro",
          "/dev",
          ...scratchAt("/tmp"),
        ],
        ...[...toolFolders(file), ...this.#shown].flatMap(readOnly),
        ...folder,
        ...["--remount-ro", "/", "--chdir", cwd, "--"],
        ...[
          "prlimit",
          `--data=${2 * memoryBytes}`,
          `--fsize=${fileBytes}`,
          `--nproc=${threads}`,
          "--core=0",
          "--",
        ],
        ...[file, ...args],
      ],
    };
  }

  /** The kernel's caps are for each process, so the sum over all of a program's is looked at from outside. */
  isOverCap(pid: number): boolean {
    const threads = threadsUnder(pid);
    const kib = [...new Set(threads.map((thread) => thread.pid))]
      .flatMap((each) => readProc(`${each}/status`).match(/(?<=^Rss(?:Anon|Shmem):\s+)\d+/gm) ?? [])
      .reduce((sum, each) => sum + Number(each), 0);
    const isOver = threads.length > CAPS.threads || kib * 1024 > CAPS.memoryBytes;
    this.overCap ||= isOver;
    return isOver;
  }

  /** Bubblewrap tells of a signal as a shell does. */
  endingOf(ending: Ending): Ending {
    const [signal] =
      Object.entries(constants.signals).find(([, number]) => number + 128 === ending.status) ?? [];
    return signal ? { signal } : ending;
  }
}

/** Why no sandbox can be had here, and how to get one. Null if it works. */
export function whyNoSandbox(): string | null {
  if (process.platform === "win32")
    return "The sandbox needs Linux. On Windows, run wsl --install, and mark inside WSL after: sudo apt install bubblewrap.";
  if (process.platform !== "linux") return "The sandbox needs Linux. Mark in a Linux virtual machine.";
  const { file, args } = new Sandbox([], []).wrap({ file: "/bin/true", args: [], isTool: true }, tmpdir());
  const { error, status, stderr } = spawnSync(file, args, { encoding: "utf8" });
  if (error)
    return "The sandbox needs bubblewrap 0.8 or later. Install it, for example with: sudo apt install bubblewrap.";
  if (status === 0) return null;
  return `Bubblewrap cannot make a sandbox here (${stderr.trim()}). It needs version 0.8 or later, and a system that allows user namespaces.`;
}
