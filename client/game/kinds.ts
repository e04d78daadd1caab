import type { Kind, View } from "../../shared/game.ts";

interface KindText {
  name: string;
  pitch: string;
  instructions: string;
  /** What each of the board's characters stands for. */
  legend: Record<string, string>;
  /** The characters whose places a screen reader is told. */
  located: string;
  /** The library map that is offered first. */
  firstMap: string;
  /** An illustration, not a playable map. */
  picture: string[];
}

export const KINDS: Record<Kind, KindText> = {
  battleship: {
    name: "Battleship",
    pitch: "Sink a hidden fleet before the shots run out.",
    instructions: "Type a row and a column, pick a square, or aim with the arrow keys and press Enter.",
    legend: { "~": "unknown", M: "miss", H: "hit", B: "ship" },
    located: "H",
    firstMap: "good1",
    picture: ["~M~~~~B~~", "~BHHB~B~M", "~~~M~~H~~", "M~~~~~~~~"],
  },
  pirates: {
    name: "Pirates",
    pitch: "Outsail the sharks and the navy to the gap in the ice.",
    instructions:
      "Reach the exit, and keep out of the cannon's red range. Sail with n, e, s, w, the arrow keys or a swipe; any other entry waits a turn.",
    legend: { P: "pirate ship", X: "exit", B: "battleship", $: "shark", "*": "iceberg" },
    located: "PXB$",
    firstMap: "open-water",
    picture: ["   *   **", " B   P  X", "        *", "*  $  ***"],
  },
};

export function statsOf({ status }: View): [label: string, value: string][] {
  if (!status) return [];
  if ("turn" in status) {
    return [
      ["Turn", `${status.turn}`],
      ["Sharks", `${status.sharks}`],
    ];
  }
  return [
    ["Shots left", `${status.shotsLeft}`],
    ["Hits", `${status.hits}/${status.targets}`],
  ];
}
