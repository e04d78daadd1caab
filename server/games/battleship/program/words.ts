// What a program's words mean. Each reading is cautious: words that are not understood fail nobody.

import { newLines, type Step } from "../../../engine/program-checks.ts";
import { MESSAGES, type ShotOutcome } from "../rules/rules.ts";

const bare = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9']+/g, " ")
    .trim();

const ASSIGNMENTS_WORDS = new RegExp(
  [...Object.values(MESSAGES), "Map:", String.raw`Captain, [^!:]*(?:You win!|You lose!|remaining\):)`].join(
    "|",
  ),
  "g",
);

/** The words may share their line with others of the assignment's, and with a row of the map. */
export function saysExactly(lines: readonly string[], words: string): boolean {
  return lines
    .map((line) => line.replace(/\s+/g, " "))
    .some((line) => line.includes(words) && /^[\s~MHB]*$/.test(line.replace(ASSIGNMENTS_WORDS, "")));
}

const SHOT =
  /^(?:captain )?(?:you |(?:it's|that's|it was|that was) a |direct )?(hit|miss)(?:ed)?(?: a (?:battle)?ship)?(?: captain)?$/;

function outcomeOf(line: string): ShotOutcome | undefined {
  const words = bare(line);
  const outcomes = (Object.keys(MESSAGES) as ShotOutcome[]).filter((outcome) => {
    const message = MESSAGES[outcome];
    if (!message.startsWith("ERROR")) return SHOT.exec(words)?.[1] === outcome || line.includes(message);
    return words.includes(bare(message)) || `error ${words}` === bare(message);
  });
  // A line with several is a legend.
  return outcomes.length === 1 ? outcomes[0] : undefined;
}

/** The outcomes whose message the program gave, each with its line. */
export function outcomesSaid(step: Step, opening: Step): Map<ShotOutcome, string> {
  const said = new Map<ShotOutcome, string>();
  const usual = new Set(opening.lines);
  for (const line of step.lines) {
    // "H = HIT!" explains a symbol.
    const isLegend = usual.has(line) || /\b[HM]\b\W*(?:HIT|MISS)|(?:HIT|MISS)\W*\b[HM]\b/.test(line);
    const outcome = isLegend ? undefined : outcomeOf(line);
    if (outcome) said.set(outcome, line);
  }
  return said;
}

const VERDICTS = {
  won: /\byou(?:'ve| have)? (?:win|won)\b|\bsunk all the battleships\b/,
  lost: /\byou(?:'ve| have)? (?:lose|lost)\b|\bwe ran out of ammo\b/,
};

/** The line with that verdict. One that is about what might happen does not count. */
export function verdictSaid(step: Step, opening: Step, verdict: keyof typeof VERDICTS): string | undefined {
  return newLines(step, opening).find(
    (line) =>
      VERDICTS[verdict].test(bare(line)) && !/\b(?:if|not|never|could|would|time)\b|n't/.test(bare(line)),
  );
}

const AMMO = String.raw`(?:shots?|ammo|ammunition|missiles?|torpedo(?:es)?|tries|guess(?:es)?|turns?|attempts?)(?:\(s\))?`;
const NUMBER = String.raw`(?<![\d/])(\d{1,9})`;
const COUNTS = [
  String.raw`${NUMBER}(?: ?(?:/|of|out of) ?\d+)? (?:more )?${AMMO} (?:are |is )?(?:rem[a-z]*|left)\b(?!\W{1,12}\d)`,
  String.raw`(?:${AMMO} (?:rem\w*|left)|remaining ${AMMO})(?: is| are)?[^\w,.;)|]{0,12}?${NUMBER}`,
  String.raw`\b(?:ammo|ammunition|shots) ?[:=] ?${NUMBER}`,
].map((pattern) => new RegExp(pattern, "gi"));

function countsIn(lines: readonly string[], pattern: RegExp): number[] {
  return lines.flatMap((line) =>
    [...line.replace(/\s+/g, " ").matchAll(pattern)].map(([, count]) => Number(count)),
  );
}

/**
 * Every number in the step's output that may be the count of shots left. A way of writing the count is looked for only
 * if the opening prompt used it.
 */
export function shotsSaid(step: Step, opening: Step, limit: number): number[] {
  return COUNTS.flatMap((pattern, index) => {
    const atFirst = countsIn(opening.lines, pattern);
    // "Shots: 0" may count those fired.
    const isUsed = index === COUNTS.length - 1 ? atFirst.includes(limit) : atFirst.length > 0;
    return isUsed ? countsIn(step.lines, pattern) : [];
  });
}
