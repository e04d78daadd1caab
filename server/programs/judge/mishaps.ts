import type { Difference, Mistake, Reply, Step, Symptom } from "../../engine/program-checks.ts";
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

/** For a fault that fits no classic mistake. Their names are in the plain words that a class is shown. */
export const SYMPTOMS: Record<Symptom, Mistake> = {
  crash: { name: "a crash", advice: "" },
  hang: { name: "a loop that never ends", advice: "" },
  flood: { name: "a loop that prints for ever", advice: "" },
  ends_early: { name: "a game that ends too soon", advice: "" },
  goes_on: { name: "a game that does not end", advice: "" },
  silent: { name: "no answer to an entry", advice: "" },
  no_board: { name: "no map printed", advice: "" },
  board: { name: "a wrong map", advice: "" },
  message: { name: "a wrong message", advice: "" },
  count: { name: "a wrong count of shots", advice: "" },
  verdict: { name: "the wrong words at the end", advice: "" },
};

/** Mistakes that the language's own words give away, in any game. */
export const TELLTALES: (Mistake & { fits(step: Step): boolean })[] = [
  {
    name: "a main class not found",
    advice:
      "Java was given the wrong name, or the class is in a package. Give the source file, such as Main.java, in place of the command.",
    fits: ({ reply }) => /Could not find or load main class|Main method not found/.test(reply.text),
  },
  {
    name: "a Scanner that is closed, or made twice",
    advice:
      "Closing a Scanner on System.in closes the keyboard for good, and two Scanners take each other's input. Make one, pass it to each method, and never close it.",
    fits: ({ reply, input, boards }) =>
      (input !== null || boards.length > 0) &&
      /NoSuchElementException[^\n]*\n[\s\S]{0,200}Scanner|Scanner closed|IOException: Stream closed/.test(
        reply.text,
      ),
  },
];

export function diagnoseMishap(step: Step): Mistake | undefined {
  return TELLTALES.find(({ fits }) => fits(step));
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
