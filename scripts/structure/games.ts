import { posix } from "node:path";
import { OWN_WORDS } from "./layers.ts";

const KINDS_FROM = "shared/games/registry.ts";

const isRegistry = (file) => /^(server|shared|client)\/games\/registry\.ts$/.test(file);

function ownerOf(file, kinds) {
  return kinds.find(
    (kind) =>
      file === `shared/games/${kind}.ts` ||
      file.startsWith(`server/games/${kind}/`) ||
      file.startsWith(`client/games/${kind}/`),
  );
}

/** In lower case between spaces, so that `isSeaRace`, `SEA_RACE` and `.sea-race` all hold " sea race ". */
function wordsOf(text) {
  const words = text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? [];
  return ` ${words.join(" ").toLowerCase()} `;
}

function holdsWord(text, word) {
  return [text, text.toLowerCase()].some((each) => wordsOf(each).includes(wordsOf(word)));
}

function namings(sources, kinds) {
  return sources.flatMap(({ file, text }) => {
    if (isRegistry(file)) return [];
    const owner = ownerOf(file, kinds);
    const others = kinds.filter((kind) => kind !== owner && !OWN_WORDS[owner]?.includes(kind));
    // Splitting into words is slow, and few files come near to naming a game.
    const letters = (each) => each.toLowerCase().replace(/[^a-z]+/g, "");
    const suspects = others.filter((kind) => letters(text).includes(letters(kind)));
    return text.split("\n").flatMap((content, index) =>
      suspects
        .filter((kind) => holdsWord(content, kind))
        .map((kind) => ({
          file,
          line: index + 1,
          rule: "game-named",
          message: `Only its own files and the registries may name "${kind}". Ask the game's module instead.`,
        })),
    );
  });
}

function reachings(imports, kinds) {
  return imports.flatMap(({ file, line, target }) => {
    const owner = target && ownerOf(target, kinds);
    if (!owner || isRegistry(file) || ownerOf(file, kinds) === owner) return [];
    const message = `Only the registries and that game's own files may import ${target}.`;
    return [{ file, line, rule: "game-imported", message }];
  });
}

export function gameBreaches(sources, imports) {
  const listed = imports.filter(({ file, target }) => file === KINDS_FROM && target);
  const kinds = listed.map(({ target }) => posix.basename(target, ".ts"));
  if (kinds.length > 0) return [...namings(sources, kinds), ...reachings(imports, kinds)];
  return [
    { file: KINDS_FROM, line: 1, rule: "game-named", message: "The registry lists no game to look for." },
  ];
}
