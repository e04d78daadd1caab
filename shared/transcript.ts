import type { Kind, Transition, View } from "./game.ts";
import { awaitsEntry } from "./view.ts";

interface ConsoleStyle {
  /** What the program prints before it opens a map. */
  opening: string[];
  heading: string[];
  prompt(view: View): string;
}

const STYLES: Record<Kind, ConsoleStyle> = {
  battleship: {
    opening: [],
    heading: ["Map:"],
    prompt: ({ status }) =>
      `Captain, please enter coordinates (${status && "shotsLeft" in status ? status.shotsLeft : 0} shots remaining):`,
  },
  pirates: {
    opening: [
      "Steer the pirate ship (P) to the gap in the ice (X).",
      "Enter n, e, s or w to sail one square. Any other entry waits a turn.",
      "Keep off the icebergs (*) and the sharks ($), and out of the eight squares",
      "around the British battleship (B). The enemies move after you do.",
    ],
    heading: [],
    prompt: () => "Captain, which way (n, e, s or w)?",
  },
};

export function openingLines(kind: Kind): string[] {
  return STYLES[kind].opening;
}

function promptLine(view: View): string {
  return STYLES[view.kind].prompt(view);
}

/** The board and what follows it: all that a late joiner can print without the game's history. */
export function boardLines(view: View): string[] {
  if (view.error) return [`ERROR: ${view.error.message}`];
  if (view.board.length === 0) return [];
  const closing = view.verdict ? [view.verdict] : awaitsEntry(view.state) ? [promptLine(view)] : [];
  return [...STYLES[view.kind].heading, ...view.board, ...closing];
}

/** What the assignment's program prints for one transition; `view` is the view after it. */
export function transitionLines(transition: Transition, view: View): string[] {
  if (transition.from === "loading") return [];
  if (transition.from === "validating") return boardLines(view);
  if (transition.message.startsWith("ERROR: ")) return [transition.message, promptLine(view)];
  return [transition.message, ...boardLines(view)];
}
