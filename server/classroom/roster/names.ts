import { MAX_NAME_LENGTH } from "../../../shared/class-limits.ts";
import { pick, type Random } from "../../base/random.ts";

const EPITHETS =
  `Salty Bold Brave Briny Jolly Rusty Stormy Swift Sly Daring Lucky Misty Windy Golden Silver Copper
  Crimson Azure Amber Jade Nimble Plucky Dashing Roving Wily Merry Mighty Noble Quiet Restless Rowdy Steady
  Sunny Tidal Valiant Wild Witty Breezy Clever Fearless Frosty Gallant Hardy Keen Lively Polar Roaring Starry`.split(
    /\s+/,
  );

const CREATURES =
  `Parrot Kraken Otter Gull Marlin Walrus Puffin Narwhal Squid Turtle Dolphin Pelican Lobster Urchin
  Seal Orca Heron Albatross Anchor Compass Cutlass Galleon Lantern Bosun Corsair Skipper Mariner Lookout Gunner
  Rigger Sextant Barnacle Herring Mackerel Octopus Penguin Seahorse Starfish Stingray Tern Osprey Petrel
  Nautilus Minnow Sloop Schooner Spyglass Doubloon`.split(/\s+/);

/** Persian, Sinhala and others spell with the two joiners. After a Latin letter, or alone, they only hide. */
const NEEDED_JOINER = /(?<=[\p{L}\p{M}])(?<!\p{Script=Latin}\p{M}*)[\u200c\u200d]/u;
/** Picks one form of a character, as some Japanese family names require. */
const NEEDED_VARIANT = /(?<=\p{Script=Han})\p{Variation_Selector}/u;
const INVISIBLE = new RegExp(
  `(${NEEDED_JOINER.source}|${NEEDED_VARIANT.source})|[\\p{C}\\p{Default_Ignorable_Code_Point}\\u2800]`,
  "gu",
);

/** Two names that would read alike on the projector have the same key. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** The text without what is invisible, turns text around, or piles accents over the rows nearby. */
export function tidyText(typed: string): string {
  return (
    typed
      .normalize("NFC")
      .replace(/[^\S\ufeff]/g, " ")
      .replace(INVISIBLE, "$1")
      // Burmese and Tibetan put five marks of their own on one letter.
      .replace(/(\p{M}{5})\p{M}+/gu, "$1")
      .replace(/(\p{Script=Inherited}{3})\p{Script=Inherited}+/gu, "$1")
      .replace(/ +/g, " ")
      .trim()
  );
}

export function fitsName(name: string): boolean {
  return [...name].length <= MAX_NAME_LENGTH;
}

/** `name`, with a number added if its key is taken. */
export function distinctName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let number = 2; taken.has(nameKey(candidate)); number++) {
    candidate = `${[...name]
      .slice(0, MAX_NAME_LENGTH - ` ${number}`.length)
      .join("")
      .trim()} ${number}`;
  }
  return candidate;
}

export function generatedName(taken: ReadonlySet<string>, random: Random): string {
  for (let tries = 1; ; tries++) {
    const name = `${pick(EPITHETS, random)} ${pick(CREATURES, random)}`;
    if (!taken.has(nameKey(name)) || tries === 20) return distinctName(name, taken);
  }
}

/** A seat's name, without a number that was added only to tell it from another of its student's `seats`. */
export function nameAmong(seats: readonly { name: string }[], { name }: { name: string }): string {
  const plain = seats.length > 1 ? /^(.+) \d+$/.exec(name)?.[1] : undefined;
  return plain && seats.some((seat) => nameKey(seat.name) === nameKey(plain)) ? plain : name;
}

export function heldNameNotice(typed: string): string {
  return fitsName(typed)
    ? "You have a pirate name until the host allows the one that you typed."
    : `A name is limited to ${MAX_NAME_LENGTH} characters, so you have a pirate name until the host shortens yours.`;
}
