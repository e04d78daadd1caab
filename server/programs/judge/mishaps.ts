import type { Difference, Reply } from "../../engine/program-checks.ts";
import { MOST_OUTPUT } from "../driver/program.ts";

const SIGNALS: Partial<Record<string, string>> = {
  SIGSEGV: "a segmentation fault: an index outside its array, or a null pointer",
  SIGBUS: "a bus error: an index outside its array, or a bad pointer",
  SIGABRT: "it aborted: an exception that nothing caught, or damaged memory",
  SIGFPE: "a division by zero",
};

/** How Java, Python, C++, Rust, Go, .NET, Node and a shell each tell of a crash. */
const CRASH_WORDS =
  /^.*(?:Exception in thread|Traceback \(most recent|terminate called|panicked at|^panic: |Unhandled exception|^Node\.js v|Segmentation fault|AddressSanitizer).*/m;

export function hasCrashed({ signal, status, text }: Reply): boolean {
  return signal !== undefined || (Boolean(status) && CRASH_WORDS.test(text));
}

/** What went wrong with the program itself, whatever the game. */
export function mishapOf(reply: Reply): Difference | null {
  if (reply.state === "hung") {
    const saw =
      "The program hangs: it neither asked for input nor ended in the time allowed. Look for a loop that never ends.";
    return { symptom: "hang", saw };
  }
  if (reply.state === "flooded") {
    const saw = `The program floods the terminal: it printed over ${MOST_OUTPUT / 1024} KiB without waiting for input. Look for a loop that never ends.`;
    return { symptom: "flood", saw };
  }
  if (!hasCrashed(reply)) return null;
  const how = reply.signal ? (SIGNALS[reply.signal] ?? reply.signal) : `exit status ${reply.status}`;
  return { symptom: "crash", saw: `The program crashed (${how}).` };
}

const MOST_LINES = 8;
const MOST_WIDTH = 150;

/** The end of some output, short enough to read. */
export function tailOf(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  // Java names the exception above its trace, where a tail would lose it.
  const cause = lines.slice(0, -MOST_LINES).findLast((line) => line.includes("Exception in thread"));
  const kept = cause ? [cause, "…", ...lines.slice(-3)] : lines.slice(-MOST_LINES);
  return kept.map((line) => (line.length > MOST_WIDTH ? `${line.slice(0, MOST_WIDTH)}…` : line).trimEnd());
}
