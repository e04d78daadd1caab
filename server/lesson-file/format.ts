import * as z from "zod/mini";
import { Mode } from "../../shared/classroom.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import { MOST_PANES, PANES } from "../../shared/panes.ts";
import { Ask, AskKeys } from "./ask.ts";
import { CodeText, Highlight, Language } from "./code.ts";
import { keys, MapText, NO_MAP, oneOf, Square, Switch, Text, WholeNumber, words } from "./fields.ts";

// The shape of a lesson's file, whose every value is text: see docs/lessons.md.

const MOST_STEPS = 2000;
/** More does not fit on a projector at a size that the back row can read. */
const LONGEST_CAPTION = 300;

export const ACTIONS = ["start", "enter", "ask", "end"] as const;

const PaneList = z.pipe(
  z.transform((typed) => (typeof typed === "string" ? typed.split(/[ ,]+/) : typed)),
  z.array(oneOf([...PANES, "code"]), "expected a list, as in [board, file]").check(
    z.refine((panes) => panes.length >= 1 && panes.length <= MOST_PANES, "expected one or two panes"),
    z.refine((panes) => new Set(panes).size === panes.length, "expected each pane once"),
  ),
);

const Rules = keys(
  Object.fromEntries(
    KINDS.flatMap((kind) => Object.entries(FACTS[kind].settings ?? {})).map(([name, { choices }]) => [
      name,
      z.optional(oneOf(Object.keys(choices))),
    ]),
  ),
);

export const Start = keys({
  kind: oneOf(KINDS),
  map: z.optional(MapText),
  part: z.optional(WholeNumber),
  mode: z.optional(oneOf(Mode.options)),
  shots: z.optional(WholeNumber),
  strict: z.optional(Switch),
  rules: z.optional(Rules),
  shuffle: z.optional(Switch),
  voteSeconds: z.optional(WholeNumber.check(z.refine((n) => n >= 1 && n <= 600, "expected 1 to 600"))),
}).check(
  z.refine(({ map, mode }) => mode === "lab" || map !== undefined, { path: ["map"], error: NO_MAP }),
  z.refine(({ map, mode }) => mode !== "lab" || map === undefined, {
    path: ["map"],
    error: "a lab has no map",
  }),
  z.refine(({ part, mode }) => mode === "lab" || part === undefined, {
    path: ["part"],
    error: "only a lab is about one part",
  }),
);
export type WrittenStart = z.infer<typeof Start>;

export const Step = keys({
  section: z.optional(words(100)),
  start: z.optional(Start),
  enter: z.optional(Text),
  ask: z.optional(Ask),
  end: z.optional(oneOf(["round"])),
  code: z.optional(CodeText),
  language: z.optional(Language),
  highlight: z.optional(Highlight),
  panes: z.optional(PaneList),
  point: z.optional(Square),
  hold: z.optional(Switch),
  say: z.optional(words(LONGEST_CAPTION)),
  reveal: z.optional(words(LONGEST_CAPTION)),
  note: z.optional(words(4000)),
  expect: z.optional(Text),
});
export type WrittenStep = z.infer<typeof Step>;

const STEPS = "expected a list of steps, each beginning with a dash";
export const Head = keys({
  title: z
    .string("expected the lesson's title")
    .check(
      z.trim(),
      z.minLength(1, "expected the lesson's title"),
      z.maxLength(200, "expected at most 200 characters"),
    ),
  steps: z
    .array(z.unknown(), STEPS)
    .check(z.minLength(1, STEPS), z.maxLength(MOST_STEPS, `a lesson is limited to ${MOST_STEPS} steps`)),
});

const HOMES = [
  [Step, "It belongs in a step, lined up with the step's other keys"],
  [Start, "It belongs inside start"],
  [Rules, "It belongs inside the rules of a start, as in rules: { sharkAtIce: dies }"],
  [AskKeys, "It belongs inside ask"],
  [Head, "It belongs at the top of the file, with no indentation"],
] as const;

export const KEYS = HOMES.flatMap(([{ shape }]) => Object.keys(shape));

/** For a key that is right elsewhere: where, in words. */
export function homeOf(key: string): string | undefined {
  return HOMES.find(([{ shape }]) => Object.hasOwn(shape, key))?.[1];
}
