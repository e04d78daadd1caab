// What an instructor and three students might do in a lecture, drawn at random. It uses only the documented routes.
import fc from "fast-check";

const ENTRIES = {
  battleship: ["2 0", "0 2", "4 4", "1 1", "6 6", "9 x", "7 7"],
  pirates: ["n", "e", "s", "w", "wait"],
};
const MAPS = { battleship: "good1", pirates: "open-water" };
const pick = (list, n) => list[n % list.length];

/** How often each action is drawn. `n` chooses among an action's variants. */
const WEIGHTS = {
  next: 10,
  back: 4,
  jump: 4,
  jumpToQuestion: 4,
  lookAndReturn: 2,
  answer: 9,
  move: 2,
  takeBack: 1,
  ask: 2,
  choose: 1,
  tally: 1,
  again: 1,
  reveal: 2,
  withdraw: 1,
  round: 2,
  endRound: 1,
  mend: 1,
  reopen: 1,
  badPointer: 1,
  stalePress: 1,
  restart: 1,
};

const variant = fc.nat(999);
const action = fc.record({
  name: fc.oneof(
    ...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  n: variant,
});

/** Going somewhere else and returning is how a circle of games would come about, and single draws seldom do it. */
const awayAndBack = fc
  .tuple(variant, variant)
  .map(([here, away]) => [here, away, here].map((n) => ({ name: "jumpToQuestion", n })));

export const walks = (length) =>
  fc
    .noBias(
      fc.array(fc.oneof({ weight: 15, arbitrary: fc.tuple(action) }, awayAndBack), {
        maxLength: length,
        size: "max",
      }),
    )
    .map((runs) => runs.flat());

/** A choice that the ballot accepts. */
export function choiceFor({ options, question }, kind, n) {
  if (options) return pick(options, n);
  if (question) return pick([question.square.join(" "), "1 1"], n);
  return kind === "pirates" ? pick(ENTRIES.pirates, n) : `${n % 8} ${n % 7}`;
}

/**
 * The host's request for an action, as `[method, path, body]`. A path is below the class unless it starts with `/api`.
 * `shown` is the host's class, `ballot` the open one's id, and `lesson` has the `text` and the presses that are `asking`.
 */
export function requestFor({ name, n }, { shown, ballot = "none", lesson }) {
  const { at, last } = shown.lesson;
  const kind = shown.round?.kind ?? lesson.kind;
  const input = pick(ENTRIES[kind], n);
  const game = `/api/games/${shown.round?.game ?? "none"}`;
  const questions = [{ input }, { ask: "ending", input }, { ask: "square", square: [n % 3, 2] }];
  const mode = pick(["demo", "crowd", "race"], n);
  const edges = [0, last, last, Math.max(0, at - 2), Math.min(last, at + 1)];
  return {
    next: ["POST", "/lesson/next", { at }],
    back: ["POST", "/lesson/back", { at }],
    jump: ["POST", "/lesson/jump", { at, to: edges[n % 10] ?? n % (last + 1) }],
    jumpToQuestion: ["POST", "/lesson/jump", { at, to: pick(lesson.asking.slice(0, 5), n) }],
    move: ["POST", `${game}/commands`, { input }],
    takeBack: n % 2 ? ["POST", `${game}/branch`, { seq: 1 }] : ["POST", `${game}/again`, {}],
    ask: ["POST", "/ballot", pick(questions, n >> 3)],
    choose: ["POST", "/ballot", { ask: "choice", choose: `Q${n % 3}`, options: ["x", "y"], answer: "A" }],
    tally: ["POST", "/ballot/tally", { ballot }],
    again: ["POST", "/ballot/again", { ballot }],
    reveal: ["POST", "/ballot/close", { ballot }],
    withdraw: ["DELETE", n % 2 ? "/ballot" : `/ballot?ballot=${ballot}`],
    round: ["POST", "/rounds", { mode, kind, map: { name: MAPS[kind] }, voteSeconds: null }],
    endRound: ["POST", "/round/end"],
    mend: ["PUT", "/lesson", { text: lesson.text.replace("note: ", `note: Mended ${n}. `), keepPlace: true }],
    reopen: ["PUT", "/lesson", { text: lesson.text }],
    badPointer: ["PATCH", "/round", { showing: null, pointer: [99, 99] }],
    stalePress: ["POST", "/lesson/next", { at: at + 1 }],
  }[name];
}

export function send(server, room, [method, path, body]) {
  return path.startsWith("/api")
    ? server.api(method, path, { token: room.token, body })
    : room.host(method, path, body);
}
