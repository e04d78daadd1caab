import { type Request, Router } from "express";
import { Refusal } from "../base/errors.ts";
import { csvOf, packed, type Table } from "../base/tables.ts";
import { allRounds } from "../classroom/core/state/context.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { classTables } from "../classroom/results/results.ts";
import { roundRecord } from "../classroom/results/round-record.ts";
import { classView } from "../classroom/views/views.ts";
import type { HttpContext } from "./context.ts";

type ClassRequest = Request<{ code: string }>;

/** What a class has done, for its host. */
export function recordRoutes({ app, gate, addresses }: HttpContext): Router {
  const { access, services, workers } = app;
  const router = Router();

  async function settled(request: ClassRequest): Promise<LiveClass> {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    await liveClass.conductor.settled();
    return liveClass;
  }

  async function tablesFor(request: ClassRequest): Promise<{ file: string; results: Table; marks: Table }> {
    const liveClass = await settled(request);
    const { code, context } = liveClass;
    const baseUrl = classView(liveClass, "host", addresses).baseUrl ?? gate.originOf(request);
    return { file: `crowsnest-${code}`, ...(await classTables(context, baseUrl, services)) };
  }

  router.get("/:code/rounds/:number", async (request, response) => {
    const { context } = await settled(request);
    const round = allRounds(context).find(({ number }) => `${number}` === request.params.number);
    if (!round) throw new Refusal("not_found", "This class has no round with that number.");
    response.json(await roundRecord(context, round, services));
  });

  router.get("/:code/results.csv", async (request, response) => {
    const { file, results } = await tablesFor(request);
    const csv = await csvOf(results);
    response.attachment(`${file}.csv`).send(csv);
  });

  router.get("/:code/marks.csv", async (request, response) => {
    const { file, marks } = await tablesFor(request);
    const csv = await csvOf(marks);
    response.attachment(`${file}-marks.csv`).send(csv);
  });

  router.get("/:code/results.xlsx", async (request, response) => {
    const { file, results, marks } = await tablesFor(request);
    const bytes = await workers.workbook([await packed(results), await packed(marks)]);
    response.attachment(`${file}.xlsx`).send(Buffer.from(bytes));
  });

  return router;
}
