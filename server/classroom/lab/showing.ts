import type { Kind } from "../../../shared/game.ts";
import type { SentExample, ShownMistake } from "../../../shared/lab.ts";
import { isOver } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import { GAMES } from "../../games/index.ts";
import { loadMap } from "../../games/maps.ts";
import { playReference } from "../../programs/judge/reference.ts";
import type { ClassDraft } from "../core/draft.ts";
import { adviceOn, countedRuns } from "./tally.ts";

const MOST_TRIED = 10;

/** The machine plays the example here, so its board and its words are the server's own. Undefined if it refuses the map. */
function played(kind: Kind, { rows, shots, rules = {}, inputs, actual }: SentExample): ShownMistake["game"] {
  if (loadMap(kind, Buffer.from(GAMES[kind].format.write(rows)), { shots }).error) return undefined;
  const turns = playReference(kind, { rows, shots, inputs }, rules);
  const { board, message, verdict, state } = present(turns.at(-1)).after;
  return {
    inputs: inputs.slice(0, turns.length - 1),
    expected: board,
    actual,
    message: verdict || (turns.length > 1 ? message : ""),
    over: isOver(state),
  };
}

/** Puts the plainest example of a mistake on the projector: one with a board, and with the fewest entries. Null takes it down. */
export function showMistake(draft: ClassDraft, mistake: string | null): void {
  const { round, students } = draft.context;
  if (!round?.lab) throw new Refusal("not_playing", "The latest round is no lab.");
  if (mistake === null) {
    draft.record({ type: "mistake_shown", shown: null });
    return;
  }
  const runs = countedRuns(round.lab, students).filter(([, { failed }]) =>
    failed.some(([, own]) => own === mistake),
  );
  if (runs.length === 0) throw new Refusal("not_found", "Nobody's latest run has that mistake.");
  const [best] = runs
    .flatMap(([sender, { examples }]) =>
      examples.filter((each) => each.mistake === mistake).map((example) => ({ sender, example })),
    )
    .sort(
      ({ example: a }, { example: b }) =>
        Number(!a.actual) - Number(!b.actual) || a.inputs.length - b.inputs.length,
    )
    .slice(0, MOST_TRIED)
    .map(({ sender, example }) => ({ sender, game: played(round.kind, example) }))
    .filter(({ game }) => game);
  draft.record({ type: "mistake_shown", shown: { mistake, advice: adviceOn(round.kind, mistake), ...best } });
}
