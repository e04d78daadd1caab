import type { Move } from "../../../shared/base/solution.ts";
import { type PiratesHint, type PiratesStatus, SEA_SYMBOLS } from "../../../shared/games/pirates.ts";
import type { GameModule } from "../../game-module/module.ts";
import { adviceFromDebrief, adviceFromHint } from "./advice.ts";
import { art } from "./art.ts";
import { HEADINGS, HeadingButtons } from "./HeadingButtons.tsx";
import { editing, generator } from "./maps.ts";
import { explain, explainSquare } from "./words.ts";

const CHOICE_NAMES = new Map<string, string>([
  ...HEADINGS,
  ["escaped", "Escapes"],
  ["sails_on", "Survives the turn"],
]);

export const pirates: GameModule<PiratesStatus, PiratesHint> = {
  legend: { P: "pirate ship", X: "exit", B: "battleship", $: "shark", "*": "iceberg" },
  located: "PXB$",
  pitch: "Outsail the sharks and the navy to the gap in the ice.",
  instructions:
    "Reach the exit, and keep out of the cannon's red range. Sail with n, e, s, w, the arrow keys or a swipe; any other entry waits a turn.",
  picture: ["   *   **", " B   P  X", "        *", "*  $  ***"],
  showcase: true,
  firstMap: "open-water",
  art,
  explain,
  explainSquare,
  entryBox: { label: "Direction", placeholder: "n, e, s or w", action: "Send" },
  Buttons: HeadingButtons,
  entryForDirection: (direction) => direction,
  hints: { label: "Hint", keptFor: 0, advice: adviceFromHint },
  debrief: adviceFromDebrief,
  array: {
    cell: (shown) => `${SEA_SYMBOLS.indexOf(shown)}`,
    key: [
      ["0", "sea", "faint"],
      ["1", "ice", "plain"],
      ["2", "shark", "warn"],
      ["3", "battleship", "bad"],
      ["4", "exit", "good"],
      ["5", "pirate", "own"],
    ],
  },
  holding: "Hold before the enemies move",
  generator,
  editing,
  enemies: "B$",
  voting: {
    question: "Which way, crew?",
    prompt: "Vote for a heading.",
    overlay: (tally) => ({
      arrows: tally.map(([choice, weight]) => ({ direction: choice as Move, weight })),
    }),
  },
  choiceName: (choice) => CHOICE_NAMES.get(choice),
};
