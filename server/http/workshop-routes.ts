import { type Request, Router } from "express";
import { BOT_PACE } from "../../shared/bot-pace.ts";
import type { View } from "../../shared/game.ts";
import { awaitsEntry, initialView, stepsFrom } from "../../shared/view.ts";
import { BotBody, type BotStatus, CheckBody, GenerateBody, SolveBody } from "../../shared/workshop.ts";
import type { Caller } from "../access/access.ts";
import { RateLimit } from "../access/rates.ts";
import { BadMap, Refusal } from "../base/errors.ts";
import { GAMES, kindsWith, titlesOf } from "../games/index.ts";
import { judgeMap } from "../games/maps.ts";
import { need, refuseForeignRules, USUALLY_SOLVED } from "../games/workshop.ts";
import { botPace, stopBot } from "../play/bots.ts";
import type { GameHistory } from "../play/game-history.ts";
import type { LiveGame } from "../play/live-game.ts";
import { bodyOf, type HttpContext } from "./context.ts";

/** The views at which a game awaited an entry. */
function turnsOf({ view: { game, kind }, transitions }: GameHistory): View[] {
  return Array.from(stepsFrom(initialView(game, kind, 0), transitions), ([, view]) => view).filter(
    awaitsEntry,
  );
}

export function workshopRoutes({ app, gate }: HttpContext): Router {
  const { access, bots, maps, workers } = app;
  const { messageRate, messageBurst } = app.services.limits;
  const requests = new RateLimit(
    messageRate,
    messageBurst,
    "workshop requests from this address",
    "--message-rate",
  );
  const router = Router();

  /** Maps and advice are counted apart, so that a flood of the one costs nobody at that address the other. */
  function admit(request: Request, what: "maps" | "advice" = "maps"): Caller {
    const caller = gate.identify(request);
    if (!caller.instructor) requests.take(`${what} ${caller.address}`);
    return caller;
  }

  async function gameToCoach(
    request: Request<{ id: string }>,
  ): Promise<{ game: LiveGame; reserved: boolean; asker: string }> {
    const caller = gate.identify(request);
    const { game, role, tokenHash } = await access.playersGame(request.params.id, caller);
    if (role === "student" && !game.supervisor?.allowsHints) {
      throw new Refusal("forbidden", "The host has not allowed hints in this class.");
    }
    if (game.history.origin.class) return { game, reserved: role === "owner", asker: tokenHash };
    return { game, reserved: admit(request, "advice").instructor, asker: caller.address };
  }

  router.post("/maps/check", async (request, response) => {
    const { instructor, address } = admit(request);
    const { map, ...options } = bodyOf(request, CheckBody);
    refuseForeignRules(options.kind, options.rules);
    // The answer shows the squares, which a library map's name must not unlock.
    const file = "text" in map || "base64" in map ? await maps.fetch(options.kind, map, false) : null;
    if (!file) throw new Refusal("bad_message", "map: a check takes the file itself, as {text} or {base64}");
    response.json(await workers.run("check", { ...options, bytes: file.bytes }, instructor, address));
  });

  router.post("/maps/solve", async (request, response) => {
    const { instructor, address } = admit(request);
    const { kind = USUALLY_SOLVED, map: source, rules } = bodyOf(request, SolveBody);
    need(kind, "solve");
    const { file } = await maps.load(kind, source, { rules, withOwn: instructor });
    const { map, error } = judgeMap(kind, file);
    if (error) throw new BadMap(error);
    response.json(await workers.run("solve", { kind, map }, instructor, address));
  });

  router.post("/maps/generate", async (request, response) => {
    const { instructor, address } = admit(request);
    response.json(await maps.generate(bodyOf(request, GenerateBody), instructor, address));
  });

  router.get("/games/:id/hint", async (request, response) => {
    const { game, reserved, asker } = await gameToCoach(request);
    if (!awaitsEntry(game.view))
      throw new Refusal("not_playing", "A hint needs a game that is being played.");
    need(game.view.kind, "hint");
    response.json(await workers.run("hint", game.view, reserved, asker));
  });

  router.get("/games/:id/debrief", async (request, response) => {
    const { game, reserved, asker } = await gameToCoach(request);
    const { kind, state } = game.view;
    if (!GAMES[kind].debrief || state !== "lost") {
      throw new Refusal(
        "not_playing",
        `A debrief needs a game of ${titlesOf(kindsWith("debrief"))} that was lost.`,
      );
    }
    response.json(await workers.run("debrief", { kind, turns: turnsOf(game.history) }, reserved, asker));
  });

  router.all("/games/:id/bot", async (request, response, next) => {
    if (!["GET", "PUT", "DELETE"].includes(request.method)) return next();
    const caller = gate.identify(request);
    const game = await access.ownersGame(request.params.id, caller);
    if (request.method === "DELETE") await stopBot(game);
    if (request.method === "PUT") {
      await bots.start(game, bodyOf(request, BotBody).pace ?? BOT_PACE.usual, caller.instructor);
    }
    response.json({ pace: botPace(game) } satisfies BotStatus);
  });

  return router;
}
