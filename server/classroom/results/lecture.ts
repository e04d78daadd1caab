import type { Transition } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { showsMap } from "../../../shared/panes.ts";
import type { RecordedGame, Recording, Stop } from "../../../shared/recording.ts";
import type { Services } from "../../log/services.ts";
import { recordGame, recordingOf } from "../../play/recording.ts";
import { readStoredGame } from "../../play/stored-game.ts";
import { allRounds, type ClassContext } from "../core/state/context.ts";
import type { Caption } from "../core/state/lesson.ts";
import type { Round } from "../core/state/round.ts";
import { fileOf } from "../rounds/round-file.ts";
import { resultView } from "../views/ballot-views.ts";

function stopFor({ seq, text, panes, pointer }: Caption): Stop {
  return { seq, caption: text, panes, pointer };
}

/** What was said and asked in a round, in order, by game. A question that is still open is left out. */
function stopsOf(round: Round, captions: readonly Caption[]): Map<string | null, Stop[]> {
  const stops = new Map<string | null, Stop[]>();
  const add = (game: string | null, stop: Stop): void => {
    if (!stops.get(game)?.push(stop)) stops.set(game, [stop]);
  };
  const settled = new Set(round.settled.map(({ id }) => id));
  const ofBallots = new Map<string, Stop>();
  const others: Caption[] = [];
  for (const caption of captions) {
    const { asking = "", revealing = "" } = caption;
    if (settled.has(asking)) ofBallots.set(`ask ${asking}`, stopFor(caption));
    else if (settled.has(revealing)) ofBallots.set(`reveal ${revealing}`, stopFor(caption));
    else others.push(caption);
  }

  let next = 0;
  const sayUpTo = (ballots: number): void => {
    for (let said = others[next]; said && said.ballots <= ballots; said = others[++next])
      add(said.game, stopFor(said));
  };
  for (const [index, result] of round.settled.entries()) {
    sayUpTo(index);
    const ballot = resultView(round.kind, result, Number.POSITIVE_INFINITY);
    const asked = ofBallots.get(`ask ${result.id}`);
    add(result.game, { ...asked, seq: result.after, ballot });
    if (!result.question) continue;
    const said = ofBallots.get(`reveal ${result.id}`) ?? { caption: asked?.caption };
    add(result.game, { ...said, seq: result.seq, ballot, revealed: true });
  }
  sayUpTo(round.settled.length);
  return stops;
}

/** A branch's first transitions are copies, times and all. */
function sharedSteps(earlier: readonly Transition[], later: readonly Transition[]): number {
  const differs = later.findIndex(
    ({ time, entry }, at) => earlier[at]?.time !== time || earlier[at]?.entry !== entry,
  );
  return differs < 0 ? later.length : differs;
}

async function recordRound(
  round: Round,
  captions: readonly Caption[],
  services: Services,
): Promise<RecordedGame[]> {
  const allStops = stopsOf(round, captions);
  const ids = round.earlierGames.concat(round.game ?? []);
  const games: RecordedGame[] = [];
  let earlier: readonly Transition[] = [];
  for (const [index, id] of ids.entries()) {
    const history = await readStoredGame(id, services);
    if (!history) continue;
    const recorded = await recordGame(history);
    const stops = allStops.get(id) ?? [];
    const shownFile = stops.some(({ panes }) => panes?.some(showsMap)) ? fileOf(history) : null;
    games.push({
      ...recorded,
      title: `Round ${round.number} · ${FACTS[round.kind].title} ${round.mode}${index > 0 ? `, game ${index + 1}` : ""}`,
      from: Math.max(recorded.from, sharedSteps(earlier, history.transitions)),
      stops,
      ...(shownFile && { file: { ...shownFile, game: "" } }),
    });
    earlier = history.transitions;
  }
  return games;
}

/** A class's demos and crowd games, with only what the whole room saw of them. */
export async function recordLecture(context: ClassContext, services: Services): Promise<Recording> {
  const games: RecordedGame[] = [];
  const saidIn = (round: number | null): Caption[] => context.captions.filter((each) => each.round === round);
  for (const round of allRounds(context))
    if (round.game) games.push(...(await recordRound(round, saidIn(round.number), services)));
  const [first] = games;
  first?.stops.unshift(...saidIn(null).map(({ text }) => ({ seq: first.from, caption: text })));
  return recordingOf(context.lesson?.script.title ?? context.settings.title ?? "A lecture", games);
}
