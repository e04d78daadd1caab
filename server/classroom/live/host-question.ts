import type { QuestionBody } from "../../../shared/questions.ts";
import { BadMap } from "../../base/errors.ts";
import { present } from "../../base/present.ts";
import type { Services } from "../../log/services.ts";
import { stopBot } from "../../play/bots.ts";
import { checkInput } from "../../play/live-game.ts";
import { ask } from "../ballots/asking.ts";
import { checkQuestion, fileQuestion } from "../ballots/questions.ts";
import { isSpoilt } from "../ballots/seen.ts";
import { checkAllowed } from "../core/allowed.ts";
import { runningRound } from "../core/state/context.ts";
import type { Question } from "../core/state/question.ts";
import { pressesOf } from "../core/state/script.ts";
import { checkNotCarryingOut } from "../lessons/presses.ts";
import type { ClassParts } from "./parts.ts";

async function questionIn(body: QuestionBody, { liveClass, maps }: ClassParts): Promise<Question> {
  if (body.ask === "square" || body.ask === "enemy" || body.ask === "choice") return body;
  if (body.ask !== "error") return { ask: body.ask ?? "outcome", input: body.input };
  const { kind } = present(liveClass.context.round);
  const found = await maps.fetch(kind, body.map, true);
  if (!found)
    throw new BadMap({ code: "not_found", message: "There is no map of that name in the library." });
  return fileQuestion(kind, found.bytes, body);
}

/** Puts the question in a host's request to the class, about the room's game as it is now. */
export async function askAsHost(parts: ClassParts, body: QuestionBody, services: Services): Promise<void> {
  const { liveClass, games } = parts;
  if ("input" in body) checkInput(body.input, services);
  await liveClass.catchUp();
  checkAllowed(liveClass.snapshot, body.ask === "choice" ? "choose" : "ask");
  const question = await questionIn(body, parts);
  const game = liveClass.roundGames.get(runningRound(liveClass.context)?.game);
  if (game && question.ask !== "choice") {
    // Checked first, so that a question that is refused leaves the bot playing.
    checkQuestion(game.view, question);
    await stopBot(game);
  }
  const spoilt = await isSpoilt(question, game?.history, liveClass.context, games);
  await liveClass.decide((draft) => {
    checkNotCarryingOut(draft);
    const { lesson } = draft.context;
    const code = lesson ? pressesOf(lesson.script)[lesson.press - 1]?.code : undefined;
    ask(draft, { question, position: game?.history, code, spoilt });
  });
}
