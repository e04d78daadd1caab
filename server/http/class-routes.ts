import { type Request, Router } from "express";
import * as z from "zod/mini";
import {
  CloseBallotBody,
  NewRoundBody,
  ReachedBody,
  RoundChangeBody,
  SettingsBody,
} from "../../shared/class-http.ts";
import { showsMap } from "../../shared/panes.ts";
import { QuestionBody } from "../../shared/questions.ts";
import { Refusal } from "../base/errors.ts";
import { validate } from "../base/validate.ts";
import { askAgain, clearResult, closeAnswers, closeBallot, withdraw } from "../classroom/ballots/asking.ts";
import type { ClassDraft } from "../classroom/core/draft.ts";
import { gameOf } from "../classroom/core/state/context.ts";
import { changeScene } from "../classroom/lessons/presses.ts";
import { askAsHost } from "../classroom/live/host-question.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { stepRoom } from "../classroom/rounds/clicker.ts";
import { checkMapIsHosts, fileOf } from "../classroom/rounds/round-file.ts";
import { endRound } from "../classroom/rounds/rounds.ts";
import { changeSettings } from "../classroom/rounds/settings.ts";
import { ownAddresses } from "../classroom/views/room-address.ts";
import { sceneOf } from "../classroom/views/scene.ts";
import { classView } from "../classroom/views/views.ts";
import { GAMES, kindsWith, titlesOf } from "../games/index.ts";
import { bodyOf, type HttpContext } from "./context.ts";

type ClassRequest = Request<{ code: string }>;

/** A phone that reloads the test page need not be stored each time. */
const REACHED_EVERY_MS = 2000;

const WithdrawQuery = z.partial(CloseBallotBody);

/** The routes of a class's host. */
export function classRoutes({ app, gate, addresses }: HttpContext): Router {
  const { access, classes, games, services } = app;
  const router = Router();
  const hosted = (request: ClassRequest): Promise<LiveClass> =>
    access.hostsClass(request.params.code, gate.identify(request));

  /** A route that stores one decision of the host's, and answers with the class as it then is. */
  const action = (
    method: "post" | "patch" | "delete",
    path: string,
    decide: (draft: ClassDraft, request: ClassRequest, liveClass: LiveClass) => void,
  ): void => {
    router[method](path, async (request: ClassRequest, response) => {
      const liveClass = await hosted(request);
      await liveClass.catchUp();
      await liveClass.decide((draft) => decide(draft, request, liveClass));
      response.json(classView(liveClass, "host", addresses));
    });
  };

  router.get("/:code", async (request, response) => {
    const { liveClass, role } = await access.class(request.params.code, gate.identify(request));
    await liveClass.conductor.caughtUp();
    response.json(classView(liveClass, role, addresses));
  });

  router.post("/:code/reached", async (request, response) => {
    const { liveClass } = await access.class(request.params.code, gate.identify(request));
    const elsewhere = !gate.isLocal(request);
    const { socketBlocked } = bodyOf(request, ReachedBody);
    await liveClass.decide((draft) => {
      const mended = draft.context.socketBlocked && !socketBlocked;
      const due = mended || draft.now - (draft.context.reachedAt ?? 0) >= REACHED_EVERY_MS;
      if (elsewhere && due) draft.record({ type: "reached", time: draft.now, socketBlocked });
    });
    response.json({ counted: elsewhere });
  });

  router.get("/:code/maps", async (request, response) => {
    const maps = access.mapsFor(gate.identify(request), await hosted(request));
    response.json(await maps.library.list(true));
  });

  router.post("/:code/rounds", async (request, response) => {
    const liveClass = await hosted(request);
    const maps = access.mapsFor(gate.identify(request), liveClass);
    const body = bodyOf(request, NewRoundBody);
    const started = await classes.startRound(liveClass, body, maps);
    response.status(201).json(body.mode === "lab" ? classView(liveClass, "host", addresses) : started);
  });

  action("patch", "/:code", (draft, request) =>
    changeSettings(draft, bodyOf(request, SettingsBody), ownAddresses(addresses)),
  );
  action("patch", "/:code/round", (draft, request, { roundGames }) => {
    const shown = roundGames.get(sceneOf(draft.snapshot, "host").context.round?.game);
    changeScene(draft, shown?.history, bodyOf(request, RoundChangeBody));
  });
  action("post", "/:code/round/next", (draft) => stepRoom(draft, 1));
  action("post", "/:code/round/back", (draft) => stepRoom(draft, -1));
  action("post", "/:code/round/end", endRound);
  action("delete", "/:code/ballot", (draft, request) =>
    withdraw(draft, validate(WithdrawQuery, request.query).ballot),
  );
  action("delete", "/:code/result", clearResult);
  action("post", "/:code/ballot/close", (draft, request) =>
    closeBallot(draft, bodyOf(request, CloseBallotBody).ballot),
  );
  action("post", "/:code/ballot/tally", (draft, request) =>
    closeAnswers(draft, bodyOf(request, CloseBallotBody).ballot),
  );
  action("post", "/:code/ballot/again", (draft, request) =>
    askAgain(draft, bodyOf(request, CloseBallotBody).ballot),
  );
  router.post("/:code/ballot", async (request, response) => {
    const liveClass = await hosted(request);
    const maps = access.mapsFor(gate.identify(request), liveClass);
    await askAsHost({ liveClass, games, maps }, bodyOf(request, QuestionBody), services);
    response.json(classView(liveClass, "host", addresses));
  });

  router.get("/:code/round/file", async (request, response) => {
    const { liveClass, role } = await access.class(request.params.code, gate.identify(request));
    await liveClass.journal.refresh();
    const { round } = classView(liveClass, role, addresses);
    if (role !== "host" && !round?.panes.some(showsMap))
      throw new Refusal("forbidden", "The host has not put the file or the array on the projector.");
    const game = round?.game ? await games.open(round.game) : null;
    if (game) checkMapIsHosts(game.history);
    const file = game && fileOf(game.history);
    if (!file) throw new Refusal("not_found", "This round has no file to show.");
    response.json(file);
  });

  router.get("/:code/answer", async (request, response) => {
    const { round } = sceneOf((await hosted(request)).snapshot, "host").context;
    const id = gameOf(round, String(request.query.student));
    const history = id ? (await games.open(id))?.history : undefined;
    if (history) checkMapIsHosts(history);
    const { view, map } = history ?? {};
    const board = view && map && GAMES[view.kind].reveal?.(map, view.board);
    if (!board) {
      throw new Refusal(
        "not_found",
        `There is no ${titlesOf(kindsWith("reveal"))} game to show. In a race, name one with ?student=ID.`,
      );
    }
    response.json({ game: view.game, board });
  });

  return router;
}
