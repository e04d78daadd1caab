import { type Request, type Response, Router } from "express";
import * as z from "zod/mini";
import { Refusal } from "../base/errors.ts";
import { csvOf, packed, type Table } from "../base/tables.ts";
import { validate } from "../base/validate.ts";
import { allRounds, type ClassContext } from "../classroom/core/state/context.ts";
import { canonicalCode } from "../classroom/live/classes.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { classTables, termTable } from "../classroom/results/results.ts";
import { roundRecord } from "../classroom/results/round-record.ts";
import { classView } from "../classroom/views/views.ts";
import { type HttpContext, instructorOf } from "./context.ts";

type ClassRequest = Request<{ code: string }>;

const TermQuery = z.object({
  classes: z
    .string("expected the codes of classes, with commas between them.")
    .check(z.regex(/\w/, "name a class.")),
});

/** What a class has done, for its host, and the marks of several classes, for an instructor. It is mounted at `/api`. */
export function recordRoutes({ app, gate, addresses }: HttpContext): Router {
  const { access, classes, services, workers } = app;
  const router = Router();

  async function settled(request: ClassRequest): Promise<LiveClass> {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    await liveClass.conductor.caughtUp();
    return liveClass;
  }

  async function tablesFor(request: ClassRequest): Promise<{ file: string; results: Table; marks: Table }> {
    const liveClass = await settled(request);
    const { code, context } = liveClass;
    const baseUrl = classView(liveClass, "host", addresses).baseUrl ?? gate.originOf(request);
    return { file: `crowsnest-${code}`, ...(await classTables(context, baseUrl, services)) };
  }

  async function termFor(request: Request): Promise<Table> {
    instructorOf(request, gate);
    const codes = validate(TermQuery, request.query).classes.split(",").map(canonicalCode);
    const contexts: ClassContext[] = [];
    for (const code of new Set(codes.filter(Boolean))) {
      const liveClass = await classes.open(code);
      if (!liveClass) throw new Refusal("not_found", `There is no class with the code ${code}.`);
      await liveClass.journal.refresh();
      contexts.push(liveClass.context);
    }
    return termTable(contexts, services);
  }

  async function sendWorkbook(response: Response, file: string, tables: Table[]): Promise<void> {
    const bytes = await workers.workbook(await Promise.all(tables.map(packed)));
    response.attachment(`${file}.xlsx`).send(Buffer.from(bytes));
  }

  router.get("/classes/:code/rounds/:number", async (request, response) => {
    const { context } = await settled(request);
    const round = allRounds(context).find(({ number }) => `${number}` === request.params.number);
    if (!round) throw new Refusal("not_found", "This class has no round with that number.");
    response.json(await roundRecord(context, round, services));
  });

  router.get("/classes/:code/results.csv", async (request, response) => {
    const { file, results } = await tablesFor(request);
    const csv = await csvOf(results);
    response.attachment(`${file}.csv`).send(csv);
  });

  router.get("/classes/:code/marks.csv", async (request, response) => {
    const { file, marks } = await tablesFor(request);
    const csv = await csvOf(marks);
    response.attachment(`${file}-marks.csv`).send(csv);
  });

  router.get("/classes/:code/results.xlsx", async (request, response) => {
    const { file, results, marks } = await tablesFor(request);
    await sendWorkbook(response, file, [results, marks]);
  });

  router.get("/marks.csv", async (request, response) => {
    const csv = await csvOf(await termFor(request));
    response.attachment("crowsnest-marks.csv").send(csv);
  });

  router.get("/marks.xlsx", async (request, response) => {
    await sendWorkbook(response, "crowsnest-marks", [await termFor(request)]);
  });

  return router;
}
