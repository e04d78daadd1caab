// Small slips in a C program: a changed operator, bound or constant, or a dropped line.

const OPERATORS = {
  "<": ["<=", ">"],
  "<=": ["<"],
  ">": [">=", "<"],
  ">=": [">"],
  "==": ["!=", ">="],
  "!=": ["==", "<", ">"],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "+=": ["-=", "="],
  "-=": ["+="],
};
const TWINS = [
  [/row(?=s?\b)/g, "col"],
  [/col(?=s?\b)/g, "row"],
];
/** Text, a character, an operator between spaces, a number, or a `!`. */
const TOKEN = /"(?:\\.|[^"])*"|'(?:\\.|[^'])'|(?<= )[<>=!&|+-]{1,2}(?= )|\b\d+\b|!(?=\w)/g;

function replacementsOf(token) {
  if (/^\d/.test(token)) return [Number(token) + 1, Number(token) - 1];
  return token === "!" ? [""] : (OPERATORS[token] ?? []);
}

function slipsIn(line) {
  const at = ({ index, 0: found }, text) => line.slice(0, index) + text + line.slice(index + found.length);
  const code = line.replace(/"(?:\\.|[^"])*"/g, (text) => "_".repeat(text.length));
  return [
    ...[...line.matchAll(TOKEN)].flatMap((match) => replacementsOf(match[0]).map((text) => at(match, text))),
    ...TWINS.flatMap(([name, twin]) => [...code.matchAll(name)].slice(-1).map((match) => at(match, twin))),
    ...(line.endsWith(";") ? [""] : []),
  ];
}

/** Each has one slip, in the body of a function. */
export function mutantsOf(source) {
  const lines = source.split("\n");
  return lines.flatMap((line, index) =>
    (line.startsWith("  ") && !/^ *char \w+\[/.test(line) ? slipsIn(line) : []).map((slip) => ({
      name: `line ${index + 1}: ${slip.trim() || `without ${line.trim()}`}`,
      source: lines.with(index, slip).join("\n"),
    })),
  );
}
