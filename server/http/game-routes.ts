import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Response, Router } from "express";
import type { View } from "../../shared/game.ts";
import {
  BranchBody,
  CommandBody,
  LoadMapBody,
  type NewGame,
  NewGameBody,
  PlayAgainBody,
  type TransitionPage,
} from "../../shared/http.ts";
import { openingLines, transitionLines } from "../../shared/transcript.ts";
import { initialView, stepsFrom } from "../../shared/view.ts";
import type { Caller } from "../access/access.ts";
import { BadMap } from "../base/errors.ts";
import { pace } from "../base/pace.ts";
import { hashToken, newId, newToken } from "../base/secrets.ts";
import { refuseForeignRules } from "../games/workshop.ts";
import type { GameHistory } from "../play/game-history.ts";
import { branchGame, playAgain, type SequelRequest } from "../play/sequels.ts";
import { bodyOf, type HttpContext, numberInQuery } from "./context.ts";

const PAGE_SIZE = 1000;

function refuseIfInvalid({ game, state, error }: View): void {
  if (error) throw new BadMap(error, { id: game, state });
}

/** Makes a game under a new token, and answers with both. */
async function answerNewGame(
  response: Response,
  create: (tokenHash: string) => Promise<View>,
): Promise<void> {
  const token = newToken();
  const view = await create(hashToken(token));
  refuseIfInvalid(view);
  response.status(201).json({ id: view.game, token, state: view.state } satisfies NewGame);
}

/** In pieces, with other work let in between: a large game's transcript runs to gigabytes. */
async function* transcriptOf({ view: { game, kind }, transitions }: GameHistory): AsyncGenerator<string> {
  let text = openingLines(kind).reduce((all, line) => `${all}${line}\n`, "");
  for (const [transition, view] of stepsFrom(initialView(game, kind, 0), transitions.slice())) {
    for (const line of transitionLines(transition, view)) text += `${line}\n`;
    if (text.length < 64 * 1024) continue;
    yield text;
    text = "";
    await pace();
  }
  yield text;
}

export function gameRoutes({ app, gate }: HttpContext): Router {
  const { access, classes, games, maps } = app;
  const router = Router();

  const sequelFor = (caller: Caller, tokenHash: string): SequelRequest => ({
    instructor: caller.instructor,
    allow: () => access.allowNewGame(caller),
    tokenHash,
  });

  router.post("/", async (request, response) => {
    const caller = gate.identify(request);
    const { kind, map, ...options } = bodyOf(request, NewGameBody);
    refuseForeignRules(kind, options.rules);
    const charge = await access.allowNewGame(caller);
    const loaded = map && (await maps.load(kind, map, { ...options, withOwn: caller.instructor }));
    const rules = map ? undefined : options.rules;
    await answerNewGame(response, (tokenHash) =>
      games.create(kind, loaded?.file ?? null, { tokenHash, charge, rules }),
    );
  });

  router.get("/:id", async (request, response) => {
    response.json((await access.game(request.params.id, gate.identify(request))).game.view);
  });

  router.delete("/:id", async (request, response) => {
    await games.remove((await access.ownersGame(request.params.id, gate.identify(request))).id);
    response.status(204).end();
  });

  router.post("/:id/map", async (request, response) => {
    const caller = gate.identify(request);
    const game = await access.ownersGame(request.params.id, caller);
    const { map, rules = game.view.rules, ...options } = bodyOf(request, LoadMapBody);
    game.checkAwaitsMap();
    const { file } = await game.heldDuring(
      maps.load(game.view.kind, map, { ...options, rules, withOwn: caller.instructor }),
    );
    const view = await games.loadMap(game, file, access.chargeFor(caller));
    refuseIfInvalid(view);
    response.json({ id: game.id, state: view.state });
  });

  router.post("/:id/commands", async (request, response) => {
    const { game, tokenHash } = await access.playersGame(request.params.id, gate.identify(request));
    const { id = newId(), ...command } = bodyOf(request, CommandBody);
    await game.command({ id, ...command }, { tokenHash });
    response.json(game.view);
  });

  router.get("/:id/transitions", async (request, response) => {
    const since = numberInQuery(request, "since") ?? 0;
    const { transitions } = (await access.game(request.params.id, gate.identify(request))).game.history;
    const end = since + PAGE_SIZE;
    response.json({
      transitions: transitions.slice(since, end),
      more: transitions.length > end,
    } satisfies TransitionPage);
  });

  router.get("/:id/transcript.txt", async (request, response) => {
    const { game } = await access.game(request.params.id, gate.identify(request));
    response.attachment(`${game.view.kind}-${game.id}.txt`);
    // It fails only when the reader hangs up.
    await pipeline(Readable.from(transcriptOf(game.history), { highWaterMark: 1 }), response).catch(() => {});
  });

  router.post("/:id/branch", async (request, response) => {
    const caller = gate.identify(request);
    const game = await access.ownersGame(request.params.id, caller);
    const body = bodyOf(request, BranchBody);
    await answerNewGame(response, (tokenHash) => branchGame(app, game, body, sequelFor(caller, tokenHash)));
  });

  router.post("/:id/again", async (request, response) => {
    const caller = gate.identify(request);
    const game = await access.ownersGame(request.params.id, caller);
    const body = bodyOf(request, PlayAgainBody);
    const asker = { ...caller, instructor: caller.instructor || gate.isInstructorKey(body.instructorKey) };
    const link = game.history.origin.class;
    const parts = { games, maps: access.mapsFor(asker, link && (await classes.open(link.code))) };
    await answerNewGame(response, (tokenHash) => playAgain(parts, game, body, sequelFor(asker, tokenHash)));
  });

  return router;
}
