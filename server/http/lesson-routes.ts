import { type Request, type Response, Router } from "express";
import { JumpBody, LessonBody, type LessonList, PressBody } from "../../shared/lesson.ts";
import { Refusal } from "../base/errors.ts";
import { present } from "../base/present.ts";
import { newId } from "../base/secrets.ts";
import { decodeText } from "../base/text.ts";
import { allRounds } from "../classroom/core/state/context.ts";
import { roomGamesOf } from "../classroom/core/state/round.ts";
import { loadLesson } from "../classroom/lessons/mending.ts";
import { jump, lessonOf, next } from "../classroom/lessons/presses.ts";
import { rehearse } from "../classroom/lessons/rehearsal.ts";
import { writeLesson } from "../classroom/lessons/write.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { press, pressBack } from "../classroom/live/pressing.ts";
import { checkMapIsHosts } from "../classroom/rounds/round-file.ts";
import { outlineOf } from "../classroom/views/lesson-views.ts";
import { classView } from "../classroom/views/views.ts";
import { titleOf } from "../lesson-file/read.ts";
import type { MapSources } from "../library/map-sources.ts";
import { bodyOf, type HttpContext, numberInQuery } from "./context.ts";

type ClassRequest = Request<{ code: string }>;

/** The routes by which a host gives a lesson. */
export function lessonRoutes({ app, gate, addresses }: HttpContext): Router {
  const { access, games, services, workers } = app;
  const router = Router();
  const hosted = (request: ClassRequest): Promise<LiveClass> =>
    access.hostsClass(request.params.code, gate.identify(request));
  const answer = (liveClass: LiveClass, response: Response): void =>
    void response.json(classView(liveClass, "host", addresses));

  async function fileOf(body: LessonBody, maps: MapSources): Promise<{ text: string; bundled?: boolean }> {
    if ("text" in body) return body;
    if ("base64" in body) return { text: decodeText(Buffer.from(body.base64, "base64")) };
    const file = await maps.library.findLesson(body.name);
    if (!file) throw new Refusal("not_found", `There is no lesson named ${JSON.stringify(body.name)}.`);
    return file;
  }

  router.get("/:code/lessons", async (request, response) => {
    const maps = access.mapsFor(gate.identify(request), await hosted(request));
    const lessons = (await maps.library.lessons()).map(({ name, text, own }) => ({
      name,
      title: titleOf(text) ?? name,
      ...(own && { private: true }),
    }));
    response.json({ lessons } satisfies LessonList);
  });

  router.put("/:code/lesson", async (request, response) => {
    const liveClass = await hosted(request);
    const maps = access.mapsFor(gate.identify(request), liveClass);
    const body = bodyOf(request, LessonBody);
    const file = await fileOf(body, maps);
    const script = await rehearse(file, { maps, workers }, services.limits.maxInput);
    const id = newId();
    await liveClass.catchUp();
    await liveClass.decide((draft) => loadLesson(draft, id, script, body.keepPlace ?? false));
    answer(liveClass, response);
  });

  router.get("/:code/lesson", async (request, response) => {
    const liveClass = await hosted(request);
    await liveClass.journal.refresh();
    response.json(outlineOf(lessonOf(liveClass.context)));
  });

  router.delete("/:code/lesson", async (request, response) => {
    const liveClass = await hosted(request);
    await liveClass.catchUp();
    await liveClass.decide((draft) => draft.context.lesson && draft.record({ type: "lesson_closed" }));
    answer(liveClass, response);
  });

  router.post("/:code/lesson/next", async (request, response) => {
    const liveClass = await hosted(request);
    const { at } = bodyOf(request, PressBody);
    await press(liveClass, (draft) => next(draft, at));
    answer(liveClass, response);
  });

  router.post("/:code/lesson/back", async (request, response) => {
    const liveClass = await hosted(request);
    const maps = access.mapsFor(gate.identify(request), liveClass);
    await pressBack({ liveClass, games, maps }, bodyOf(request, PressBody).at);
    answer(liveClass, response);
  });

  router.post("/:code/lesson/jump", async (request, response) => {
    const liveClass = await hosted(request);
    const { at, to } = bodyOf(request, JumpBody);
    await press(liveClass, (draft) => jump(draft, at, to));
    answer(liveClass, response);
  });

  router.get("/:code/lesson.yaml", async (request, response) => {
    const liveClass = await hosted(request);
    await liveClass.journal.refresh();
    const { code, context } = liveClass;
    const wanted = numberInQuery(request, "round");
    const round = allRounds(context).findLast(
      ({ mode, number }) => mode === "demo" && number === (wanted ?? number),
    );
    const opened = await Promise.all(
      (round ? [...roomGamesOf(round), present(round.game)] : []).map((id) => games.open(id)),
    );
    const last = opened.at(-1);
    if (!round || !last) throw new Refusal("not_found", "There is no such demo to make a lesson of.");
    await last.journal.refresh();
    checkMapIsHosts(last.history);
    const histories = opened.flatMap((game) => game?.history ?? []);
    response
      .attachment(`crowsnest-${code}-${round.number}.yaml`)
      .send(writeLesson(context, round, histories));
  });

  return router;
}
