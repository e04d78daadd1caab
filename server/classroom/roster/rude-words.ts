import { englishDataset, resolveConfusablesTransformer } from "obscenity";

// Only whole words are matched. Matching inside a word is what catches Anushka, Harshit and Dickinson.

/** The library's own patterns match inside words, so only its words are taken. */
const LISTED = englishDataset
  .build()
  .blacklistedTerms.map(({ id }) =>
    englishDataset.getPayloadWithPhraseMetadata({ termId: id, startIndex: 0, endIndex: 0, matchLength: 0 }),
  )
  .flatMap(({ phraseMetadata }) => phraseMetadata?.originalWord.replaceAll(" ", "") ?? []);

/**
 * No real name resembles these words, so they are also matched with accents, look-alike letters and doubled letters.
 */
const UNMISTAKABLE =
  `fuck fucker fucking fucked fuckin fck fvck phuck shit shitty shitting shitter cunt bitch bitches
  bitchy nigger nigga faggot wanker wanking whore slut slutty twat asshole arsehole bastard penis pussy porno rapist
  retard retarded pissed pissing`.split(/\s+/);

/** What a rude word is run together with to make an insult. */
const BEFORE = "mother bull horse dumb jack dip big fat suckmy eatmy".split(" ");
const AFTER = "head hole face wit wad bag hat wipe sucker licker lord you off this".split(" ");

const STAND_INS: Partial<Record<string, string>> = {
  a: "@4",
  b: "8",
  c: "(",
  e: "3",
  g: "69",
  i: "1!|",
  l: "1|",
  o: "0",
  s: "$5",
  t: "7+",
  z: "2",
};

/** Any of the words, with signs for letters, inner letters starred out, and letters drawn out to `stretch` or more. */
function anyOf(words: readonly string[], stretch: number): string {
  const spell = (word: string): string =>
    word.replace(/(.)\1*/g, (run, letter: string, at: number) => {
      const signs = `[${letter}${STAND_INS[letter] ?? ""}${at > 0 ? "*#" : ""}]`;
      return `(?:${signs}{${run.length}}|${letter}{${Math.max(stretch, run.length + 1)},})`;
    });
  return `(?:${[...new Set(words)].map(spell).join("|")})`;
}

function wholeWord(words: readonly string[], stretch: number): RegExp {
  return new RegExp(`^${anyOf(BEFORE, 3)}?${anyOf(words, stretch)}${anyOf(AFTER, 3)}?[s$5]?$`);
}

// A doubled letter is ordinary spelling, as in the Estonian Tiit.
const LISTED_WORD = wholeWord(LISTED, 3);
const UNMISTAKABLE_WORD = wholeWord(UNMISTAKABLE, 2);
const confusables = resolveConfusablesTransformer();

function plainLetters(word: string): string {
  const resolve = (letter: string): string =>
    String.fromCodePoint(confusables.transform(letter.codePointAt(0) ?? 0) ?? 0);
  return word
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, resolve)
    .toLowerCase();
}

/** Each way in which a reader might take the name apart into words. */
function wordsOf(name: string): string[] {
  const spaced = name.split(" ");
  const parts = name.split(/[\s_.,'’"/:;~-]+/);
  const spelledOut = parts.map((part) => ([...part].length === 1 ? part : " ")).join("");
  const words = [
    ...parts,
    ...spelledOut.split(" "),
    ...spaced.map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, "")),
    ...name.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u),
    ...name.split(/[^\p{L}\p{M}]+/u),
  ];
  // As in "sh1t99" and "@ss!".
  const trimmed = words.map((word) => word.replace(/(?<=\p{L})\P{L}+$/u, ""));
  return [...new Set([...words, ...trimmed])].filter((word) => /\p{L}/u.test(word));
}

export function soundsRude(name: string): boolean {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return wordsOf(visible).some(
    (word) => LISTED_WORD.test(word.toLowerCase()) || UNMISTAKABLE_WORD.test(plainLetters(word)),
  );
}
