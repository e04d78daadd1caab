import type { BallotResult, Mode, Progress, RoundView } from "../../shared/classroom.ts";
import { KINDS } from "../game/kinds.ts";

export const MODES: Record<Mode, { name: string; pitch: string }> = {
  demo: { name: "Demo", pitch: "You play. They watch and predict." },
  crowd: { name: "Crowd", pitch: "The class votes on every move." },
  race: { name: "Race", pitch: "Everyone plays their own game." },
};

const CHOICES = new Map([
  ["n", "North"],
  ["e", "East"],
  ["s", "South"],
  ["w", "West"],
  ["escaped", "Escapes"],
]);

export const SQUARE = /^(\d+) (\d+)$/;

/** A vote or a prediction in words: `out_of_bounds` is "Out of bounds", and `2 3` is "Row 2, col 3". */
export function choiceName(choice: string): string {
  if (SQUARE.test(choice)) return choice.replace(SQUARE, "Row $1, col $2");
  return CHOICES.get(choice) ?? choice.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function ordinal(place: number): string {
  const endings: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

export function roundTitle({ number, mode, kind }: Pick<RoundView, "number" | "mode" | "kind">): string {
  return `Round ${number} · ${KINDS[kind].name} ${mode}`;
}

function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** How a race's game stands, in a few words. */
export function progressText({ state, status, moves, milliseconds }: Progress): string {
  if (state === "won") return `Won in ${moves} · ${duration(milliseconds)}`;
  const score = status && "hits" in status ? `${status.hits}/${status.targets} hits` : plural(moves, "move");
  return state === "lost" ? `Lost · ${score}` : score;
}

const MOST_TIED_NAMED = 3;

/** For running text, where a square is best named as it is typed, and on one line. */
export function shortName(choice: string): string {
  return SQUARE.test(choice) ? `“${choice.replace(" ", "\u00a0")}”` : choiceName(choice);
}

/** Null unless chance had to pick. */
export function tieText({ tied, entry }: BallotResult): string | null {
  if (tied.length < 2) return null;
  const names =
    tied.length > MOST_TIED_NAMED ? "several" : new Intl.ListFormat("en").format(tied.map(shortName));
  return `${names} tied. Chance picked ${shortName(entry)}.`;
}
