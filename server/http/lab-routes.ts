import { Router } from "express";
import type { NewRound } from "../../shared/class-http.ts";
import { LabReport, LabSetting, type LabView, MarkedBody, ShowMistakeBody } from "../../shared/lab.ts";
import { MOST_REPORT_BYTES } from "../../shared/lab-limits.ts";
import { Refusal } from "../base/errors.ts";
import { nameOf, recordsOf, studentsIn } from "../classroom/core/state/student.ts";
import { labToFill, takeMarked, takeRun } from "../classroom/lab/receiving.ts";
import { showMistake } from "../classroom/lab/showing.ts";
import { labProgress, labTally } from "../classroom/lab/tally.ts";
import { classView } from "../classroom/views/views.ts";
import { bodyOf, type HttpContext } from "./context.ts";

/** A lab's routes. No program runs here, and no source arrives: the checker tells what it found. */
export function labRoutes({ app: { access }, gate, addresses }: HttpContext): Router {
  const router = Router();

  router.get("/:code/lab", async (request, response) => {
    const { liveClass, role } = await access.class(request.params.code, gate.identify(request));
    await liveClass.journal.refresh();
    const { round, students: roster } = liveClass.context;
    if (!round?.lab) throw new Refusal("not_playing", "The latest round is no lab.");
    const { kind, lab } = round;
    const students = (): LabView["students"] =>
      studentsIn(roster).map((seats) => ({
        id: seats[0].id,
        name: nameOf(seats),
        ...labProgress(kind, lab, recordsOf(seats)),
      }));
    response.json({
      ...labTally(kind, lab, roster),
      ...(role === "host" && { students: students() }),
    } satisfies LabView);
  });

  router.post("/:code/lab/show", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    const { mistake } = bodyOf(request, ShowMistakeBody);
    await liveClass.catchUp();
    await liveClass.decide((draft) => showMistake(draft, mistake));
    response.json(classView(liveClass, "host", addresses));
  });

  router.post("/:code/lab/runs/:key", async (request, response) => {
    const { code, key } = request.params;
    const liveClass = await access.sendersClass(code, key, gate.identify(request));
    if (JSON.stringify(request.body ?? {}).length > MOST_REPORT_BYTES)
      throw new Refusal("limit", `A result is limited to ${MOST_REPORT_BYTES / 1024} KiB.`, 413);
    const report = bodyOf(request, LabReport);
    const runs = await liveClass.journal.submit((draft) => takeRun(draft, key, report));
    response.json({ runs, revision: liveClass.revision });
  });

  router.post("/:code/rounds/marked", async (request, response) => {
    const liveClass = await access.teachersClass(request.params.code, gate.identify(request));
    const setting = bodyOf(request, LabSetting);
    await liveClass.catchUp();
    response
      .status(201)
      .json({ round: await liveClass.decide((draft) => labToFill(draft, setting)) } satisfies NewRound);
  });

  router.post("/:code/lab/marked", async (request, response) => {
    const liveClass = await access.teachersClass(request.params.code, gate.identify(request));
    const { round, from, reports } = bodyOf(request, MarkedBody);
    await liveClass.catchUp();
    await liveClass.decide((draft) => takeMarked(draft, round, from, reports));
    response.json({ round } satisfies NewRound);
  });

  return router;
}
