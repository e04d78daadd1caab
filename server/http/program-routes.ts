import { Router } from "express";
import type { NewGame } from "../../shared/http.ts";
import { NewProgramGameBody, ProgramEntryBody, ProgramRoundBody } from "../../shared/program.ts";
import { BadMap, Refusal } from "../base/errors.ts";
import { hashToken, newId, newToken } from "../base/secrets.ts";
import { showProgram } from "../classroom/rounds/program-round.ts";
import { judgeMap } from "../games/maps.ts";
import { bodyOf, type HttpContext, numberInQuery } from "./context.ts";

/** The routes of the games that `crowsnest run` makes. No program runs here: the command tells what one did. */
export function programRoutes({ app: { access, games, maps }, gate }: HttpContext): Router {
  const router = Router();

  router.post("/programs", async (request, response) => {
    const caller = gate.identify(request);
    const { kind, map, output, ...options } = bodyOf(request, NewProgramGameBody);
    const charge = await access.allowNewGame(caller);
    // A private map stays private: whoever runs a program has its map as a file.
    const { file } = await maps.load(kind, map, { ...options, withOwn: false });
    const { error } = judgeMap(kind, file);
    if (error) throw new BadMap(error);
    const token = newToken();
    const { game: id, state } = await games.create(kind, file, {
      tokenHash: hashToken(token),
      charge,
      output,
    });
    response.status(201).json({ id, token, state } satisfies NewGame);
  });

  router.post("/games/:id/program", async (request, response) => {
    const { game, tokenHash } = await access.playersGame(request.params.id, gate.identify(request));
    const { id = newId(), ...entry } = bodyOf(request, ProgramEntryBody);
    await game.command({ id, ...entry }, { tokenHash });
    response.json(game.view);
  });

  router.get("/games/:id/program", async (request, response) => {
    const since = numberInQuery(request, "since") ?? 0;
    const { program } = (await access.game(request.params.id, gate.identify(request))).game.history;
    if (!program) throw new Refusal("not_found", "This game was not made by crowsnest run.");
    response.json(program.page(since));
  });

  router.post("/classes/:code/rounds/program", async (request, response) => {
    const caller = gate.identify(request);
    const liveClass = await access.teachersClass(request.params.code, caller);
    const { history } = (await access.game(bodyOf(request, ProgramRoundBody).game, caller)).game;
    response.status(201).json(await liveClass.decide((draft) => showProgram(draft, history)));
  });

  return router;
}
