import type { Kind } from "../../../shared/game.ts";
import type { QuestionBody } from "../../../shared/questions.ts";
import { BadMap, Refusal } from "../../base/errors.ts";
import type { MapSources } from "../../library/map-sources.ts";
import type { Services } from "../../log/services.ts";
import { checkInput } from "../../play/live-game.ts";
import { ask, stopBot } from "../ballots/asking.ts";
import { checkQuestion, fileQuestion } from "../ballots/questions.ts";
import { runningRound } from "../core/state/context.ts";
import type { Question } from "../core/state/question.ts";
import type { LiveClass } from "./live-class.ts";

async function questionIn(body: QuestionBody, kind: Kind, maps: MapSources): Promise<Question> {
  if (body.ask === "square" || body.ask === "enemy" || body.ask === "choice") return body;
  if (body.ask !== "error") return { ask: body.ask ?? "outcome", input: body.input };
  const found = await maps.fetch(kind, body.map, true);
  if (!found)
    throw new BadMap({ code: "not_found", message: "There is no map of that name in the library." });
  return fileQuestion(kind, found.bytes, body);
}

/** Puts the question in a host's request to the class, about the game on the projector as it is now. */
export async function askAsHost(
  liveClass: LiveClass,
  body: QuestionBody,
  maps: MapSources,
  services: Services,
): Promise<void> {
  if ("input" in body) checkInput(body.input, services);
  await liveClass.journal.refresh();
  await liveClass.conductor.settled();
  const round = runningRound(liveClass.context);
  if (round?.mode !== "demo") throw new Refusal("not_playing", "Only a running demo has predictions.");
  const question = await questionIn(body, round.kind, maps);
  const game = liveClass.roundGames.get(round.game);
  await game?.journal.refresh();
  // A question that is refused leaves the bot playing.
  if (game) checkQuestion(game.view, question);
  await stopBot(game);
  await liveClass.decide((draft) => ask(draft, game?.history, question));
}
