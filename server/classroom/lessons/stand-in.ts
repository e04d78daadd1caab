import { present } from "../../base/present.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { positionAt, solve } from "../ballots/marking.ts";
import { pose } from "../ballots/questions.ts";
import type { StandIn } from "../core/facts/lessons.ts";
import type { SettledBallot } from "../core/state/ballot.ts";
import type { Lesson } from "../core/state/lesson.ts";
import { LOBBY, type Picture } from "../core/state/moment.ts";
import { entryIn } from "../core/state/question.ts";
import { pressesOf } from "../core/state/script.ts";
import { lookOf, seqAt } from "./staging.ts";

/** The moment of the press after `to`, if the two are in one round of the script. */
export function laterInRound({ script, moments }: Lesson, to: number): Picture | undefined {
  const [press, later] = pressesOf(script).slice(to - 1);
  return press?.opening && press.opening === later?.opening ? moments.get(to + 1) : undefined;
}

function questionAt(
  { script }: Lesson,
  to: number,
  game: GameHistory | undefined,
  seq: number,
): SettledBallot | undefined {
  const { step, reveals, code } = present(pressesOf(script)[to - 1]);
  if (!step.ask) return undefined;
  const asked = reveals ? to - 1 : to;
  const after = game ? present(seqAt(game, script, asked)) : 0;
  const position = game && positionAt(game, after);
  const question = pose(position, step.ask, code);
  const entry = entryIn(step.ask) ?? "";
  return {
    id: `skipped.${asked}`,
    purpose: "prediction",
    entry,
    tally: [],
    tied: [],
    after,
    seq,
    question,
    game: game?.view.game ?? null,
    ...solve(position, question, entry),
  };
}

/** What Back shows for a press that a jump passed over. In a demo, `game` has had the script's entries that far. */
export function standInFor(lesson: Lesson, to: number, game: GameHistory | undefined): StandIn {
  const press = present(pressesOf(lesson.script)[to - 1]);
  const later = laterInRound(lesson, to);
  const seq = game ? present(seqAt(game, lesson.script, to)) : (later ?? LOBBY).seq;
  const ballot = questionAt(lesson, to, game, seq);
  const { round, kind, game: id, ended } = later ?? LOBBY;
  return {
    round,
    kind,
    ended,
    game: id,
    seq,
    showing: null,
    pointer: null,
    panes: press.panes ?? ["board"],
    ...(game && {
      round: round ?? 0,
      kind: game.view.kind,
      game: game.view.game,
      ...lookOf(press, { view: positionAt(game, seq).view, transitions: game.transitions.slice(0, seq) }),
    }),
    ...(press.reveals ? { reveals: ballot } : { asks: ballot }),
  };
}
