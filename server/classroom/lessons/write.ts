import { Document, visit } from "yaml";
import { FACTS } from "../../../shared/games/index.ts";
import { GAMES } from "../../games/index.ts";
import { whyNoEntry } from "../../lesson-file/ask.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { SettledBallot } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";
import { playsEntry, WHAT_HAPPENS } from "../core/state/question.ts";
import type { Round } from "../core/state/round.ts";

type Written = Record<string, unknown>;

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Text without a line break would be taken for a name. */
function asFile(text: string): string {
  return text.includes("\n") ? text : `${text}\n`;
}

function startOf({ kind }: Round, { map, listing, view }: GameHistory): Written {
  const text = listing?.text ?? (map ? GAMES[kind].format.write(map.rows) : "");
  const lenient = view.error?.code !== "not_strict" && (listing?.forgiven.length ?? 0) > 0;
  return {
    kind,
    shots: map?.shots,
    rules: view.rules,
    strict: lenient ? false : undefined,
    map: asFile(text),
  };
}

/** A letter that is also another option's words would be a mistake, so it is then written in lower case. */
function answerAs(letter: string, labels: Record<string, string>): string {
  return Object.values(labels).includes(letter) ? letter.toLowerCase() : letter;
}

function askOf({ question = WHAT_HAPPENS, entry = "" }: SettledBallot): unknown {
  const { ask, square, file, choose, labels = {}, answer } = question;
  if (ask === "choice")
    return { choose, options: Object.values(labels), answer: answer && answerAs(answer, labels) };
  if (file) return { shots: file.shots, strict: file.strict, error: asFile(file.text) };
  if (ask === "square") return { square: square?.join(" ") };
  if (ask === "enemy") return { enemy: square?.join(" "), after: entry };
  if (ask === "ending") return { ending: entry };
  return whyNoEntry(entry) ? { outcome: entry } : entry;
}

/** A demo as a lesson's file: its map, and the entries, questions and captions that led to where it stands. */
export function writeLesson({ stops }: ClassContext, round: Round, games: readonly GameHistory[]): string {
  const game = games.at(-1) as GameHistory;
  // A branch shares its past with the games before it.
  const isOurs = (id: string | null, seq: number): boolean => {
    const theirs = games.find(({ view }) => view.game === id)?.transitions[seq - 1];
    const ours = game.transitions[seq - 1];
    return theirs !== undefined && theirs.time === ours?.time && theirs.entry === ours.entry;
  };
  const asked = groupBy(
    round.settled.filter(({ game: id, seq }) => isOurs(id, seq)),
    ({ after }) => after,
  );
  const said = groupBy(
    stops.filter(
      ({ step, game: id, seq, asks, reveals }) => step?.say && !asks && !reveals && isOurs(id, seq),
    ),
    ({ seq }) => seq,
  );
  const questionStep = (ballot: SettledBallot): Written => {
    const say = stops.find(({ asks }) => asks === ballot.id)?.step?.say ?? undefined;
    const reveal = stops.find(({ reveals }) => reveals === ballot.id)?.step?.say ?? undefined;
    return { ask: askOf(ballot), say, reveal: reveal === say ? undefined : reveal };
  };
  const steps: Written[] = [{ start: startOf(round, game) }];
  // A program's game does not broadcast its entries, so only its receipts have them.
  const typed = new Map(
    Array.from(game.program ? game.receipts.values() : [], ({ seq, input }) => [seq, input]),
  );
  for (const { seq, entry = typed.get(seq) } of game.transitions) {
    const question = asked
      .get(seq - 1)
      ?.find((ballot) => ballot.seq >= seq && playsEntry(ballot.question ?? WHAT_HAPPENS));
    if (entry !== undefined) steps.push(question ? questionStep(question) : { enter: entry });
    for (const text of new Set(said.get(seq)?.map(({ step }) => step?.say))) {
      const last = steps.at(-1) as Written;
      if ("say" in last) steps.push({ say: text });
      else last.say = text;
    }
    for (const aside of asked.get(seq) ?? [])
      if (!playsEntry(aside.question ?? WHAT_HAPPENS)) steps.push(questionStep(aside));
  }
  const title = `${FACTS[round.kind].title}${round.mapName ? ` on ${round.mapName}` : ""}`;
  const document = new Document({ title, steps }, { aliasDuplicateObjects: false });
  // Outside quotes, a lesson reads a no-break space as a space, and takes such punctuation for a slip in typing.
  visit(document, {
    Scalar: (_, node) => {
      const text = String(node.value);
      if (/[\r\u00a0]/.test(text) || (!text.includes("\n") && /:|[^ -~\p{L}]/u.test(text)))
        node.type = "QUOTE_DOUBLE";
    },
  });
  document.commentBefore =
    " Add say: for the room and note: for yourself. crowsnest rehearse FILE checks it.";
  return document.toString({ lineWidth: 0 }).replaceAll("\u00a0", "\\_").replaceAll("\ufffd", "?");
}
