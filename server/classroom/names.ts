import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { MAX_NAME_LENGTH } from "../../shared/class-limits.ts";
import { Refusal } from "../base/errors.ts";
import { pick, type Random } from "../base/random.ts";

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

const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Two names that would read alike on the projector have the same key. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}

/** The name without what is invisible, turns text around, or piles accents over the rows nearby. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(/[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  if ([...name].length <= MAX_NAME_LENGTH) return name;
  throw new Refusal("limit", `A name is limited to ${MAX_NAME_LENGTH} characters.`, 422);
}

export function checkDecent(name: string): void {
  if (!obscenities.hasMatch(name.normalize("NFKC"))) return;
  throw new Refusal(
    "bad_message",
    "That name did not pass the filter. Choose another, and the host can rename you.",
    422,
  );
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
