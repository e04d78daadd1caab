import { capitalised, plural } from "../../shared/base/words.ts";
import type { BallotResult, Mode, Progress, RoundView, Seat } from "../../shared/classroom.ts";
import type { Kind } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { wholeSeconds } from "../../shared/leaderboard.ts";
import { GAMES } from "../games/index.ts";

export const MODES: Record<Mode, { name: string; pitch: string }> = {
  demo: { name: "Demo", pitch: "You play. They watch and predict." },
  crowd: { name: "Crowd", pitch: "The class votes on every move." },
  race: { name: "Race", pitch: "Everyone plays their own game." },
  lab: { name: "Lab", pitch: "They test their own programs." },
};

/** A vote or a prediction in words. Unless the game has its own, `two_words` is "Two words". */
export function choiceName(kind: Kind, choice: string): string {
  return GAMES[kind].choiceName?.(choice) ?? capitalised(choice.replaceAll("_", " "));
}

export function ordinal(place: number): string {
  const endings: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** What a student is told when a round ends. */
export function finishText({ rank, race }: Seat): string {
  if (race?.winners === 0) return "The race is over, and nobody won.";
  return rank && race ? `You came ${ordinal(rank)} of ${race.racers}.` : "The round is over.";
}

export function roundTitle({ number, mode, kind }: Pick<RoundView, "number" | "mode" | "kind">): string {
  return `Round ${number} · ${FACTS[kind].title} ${mode}`;
}

function duration(milliseconds: number): string {
  const seconds = wholeSeconds(milliseconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** How a race's game stands, in a few words. */
export function progressText(kind: Kind, { state, status, moves, distance, milliseconds }: Progress): string {
  if (state === "won") return `Won in ${moves} · ${duration(milliseconds)}`;
  const score = status ? FACTS[kind].score({ status, moves, distance }) : plural(moves, "move");
  return state === "lost" ? `Lost · ${score}` : score;
}

const MOST_TIED_NAMED = 3;

/** For running text. */
export function shortName(kind: Kind, choice: string): string {
  return GAMES[kind].shortChoiceName?.(choice) ?? choiceName(kind, choice);
}

/** Null unless chance had to pick. */
export function tieText(kind: Kind, { tied, entry }: BallotResult): string | null {
  if (tied.length < 2) return null;
  const names =
    tied.length > MOST_TIED_NAMED
      ? "several"
      : new Intl.ListFormat("en").format(tied.map((choice) => shortName(kind, choice)));
  return `${names} tied. Chance picked ${shortName(kind, entry)}.`;
}
