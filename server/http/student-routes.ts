import { Router } from "express";
import {
  NewStudentBody,
  NumberBody,
  SeatCodeBody,
  StudentChangeBody,
  VoteBody,
} from "../../shared/class-http.ts";
import type { Seat } from "../../shared/classroom.ts";
import { bearerOf } from "../access/gate.ts";
import { Refusal } from "../base/errors.ts";
import { sendingKey } from "../classroom/lab/receiving.ts";
import { canonicalCode } from "../classroom/live/classes.ts";
import { castVote } from "../classroom/live/voting.ts";
import { askForGame, mustAskForGame } from "../classroom/roster/racers.ts";
import {
  admit,
  checkAdmission,
  correct,
  handOver,
  remove,
  removeSince,
  seatTakenBy,
  setOwnNumber,
  shareSeat,
} from "../classroom/roster/roster.ts";
import { tokenForCode } from "../classroom/roster/seat-codes.ts";
import { bodyOf, type HttpContext, numberInQuery } from "./context.ts";

/** A class's roster, and what a student does in it. */
export function studentRoutes({ app, gate, addresses }: HttpContext): Router {
  const { access, services } = app;
  const router = Router();

  router.post("/:code/students", async (request, response) => {
    const caller = gate.identify(request);
    const { liveClass, role } = await access.class(request.params.code, caller);
    const body = bodyOf(request, NewStudentBody);
    const { maxStudents } = services.limits;
    if (!seatTakenBy(liveClass.context, body)) {
      // Checked first, so that knocking at a locked class does not use up the address's allowance.
      checkAdmission(liveClass.context, body, maxStudents);
      if (role !== "host") access.allowNewStudent(caller, liveClass);
    }
    response.status(201).json(await liveClass.journal.submit((draft) => admit(draft, body, maxStudents)));
  });

  router.patch("/:code/students/:id", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    const body = bodyOf(request, StudentChangeBody);
    const { id, name, number } = await liveClass.decide((draft) => correct(draft, request.params.id, body));
    response.json({ id, name, number });
  });

  router.post("/:code/students/:id/token", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    response.status(201).json(await liveClass.decide((draft) => handOver(draft, request.params.id)));
  });

  router.post("/:code/me/code", async (request, response) => {
    const { liveClass, student } = await access.studentsClass(request.params.code, gate.identify(request));
    const token = bearerOf(request) ?? "";
    response.status(201).json(await liveClass.decide((draft) => shareSeat(draft, student.id, token)));
  });

  router.post("/:code/seat", async (request, response) => {
    const caller = gate.identify(request);
    const { liveClass } = await access.class(request.params.code, caller);
    const code = canonicalCode(bodyOf(request, SeatCodeBody).code);
    // Each try counts as a join, which keeps a code from being guessed.
    access.allowNewStudent(caller, liveClass);
    await liveClass.journal.refresh();
    response.json({ token: tokenForCode(liveClass.context, code, services.now()) });
  });

  router.delete("/:code/students/:id", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    await liveClass.decide((draft) => remove(draft, request.params.id));
    response.status(204).end();
  });

  router.delete("/:code/students", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    const since = numberInQuery(request, "since");
    if (since === undefined)
      throw new Refusal("bad_message", "since: expected a time, in milliseconds since 1970.");
    response.json({ removed: await liveClass.decide((draft) => removeSince(draft, since)) });
  });

  router.get("/:code/me", async (request, response) => {
    const { liveClass, student } = await access.studentsClass(request.params.code, gate.identify(request));
    if (mustAskForGame(liveClass.context, student))
      await liveClass.decide((draft) => askForGame(draft, student.id));
    await liveClass.untilSeated(student.id);
    const { code, context } = liveClass;
    const sendTo = `${addresses.publicUrl ?? gate.originOf(request)}/api/classes/${code}/lab/runs/${sendingKey(context, student)}`;
    response.json({ ...liveClass.seatOf(student), sendTo } satisfies Seat);
  });

  router.patch("/:code/me", async (request, response) => {
    const { liveClass, student } = await access.studentsClass(request.params.code, gate.identify(request));
    const { number } = bodyOf(request, NumberBody);
    await liveClass.decide((draft) => setOwnNumber(draft, student.id, number));
    response.status(204).end();
  });

  router.post("/:code/votes", async (request, response) => {
    const { liveClass, student } = await access.studentsClass(request.params.code, gate.identify(request));
    response.json(await castVote(liveClass, student.id, bodyOf(request, VoteBody)));
  });

  return router;
}
