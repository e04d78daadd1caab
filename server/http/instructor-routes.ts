import { Router } from "express";
import { type ClassAccess, NewClassBody } from "../../shared/class-http.ts";
import { hashToken, newToken } from "../base/secrets.ts";
import { bodyOf, type HttpContext, instructorOf } from "./context.ts";

/** The routes that start, list and delete classes, and that give out their host tokens. */
export function instructorRoutes({ app: { access, classes }, gate }: HttpContext): Router {
  const router = Router();

  router.post("/", async (request, response) => {
    const caller = gate.mayStartClassWithoutKey(request)
      ? gate.identify(request)
      : instructorOf(request, gate);
    bodyOf(request, NewClassBody);
    access.allowNewClass(caller);
    response.status(201).json(await classes.create({ keyless: !caller.instructor }));
  });

  router.get("/", async (request, response) => {
    instructorOf(request, gate);
    response.json(await classes.list());
  });

  router.post("/:code/host-token", async (request, response) => {
    const { liveClass } = await access.class(request.params.code, instructorOf(request, gate));
    const token = newToken();
    await liveClass.decide((draft) => draft.record({ type: "host_added", hostHash: hashToken(token) }));
    response.status(201).json({ code: liveClass.code, token } satisfies ClassAccess);
  });

  router.put("/:code/host-token", async (request, response) => {
    const caller = gate.identify(request);
    const liveClass = caller.instructor
      ? (await access.class(request.params.code, caller)).liveClass
      : await access.hostsClass(request.params.code, caller);
    const keyless = !access.speaksForInstructor(caller, liveClass);
    const token = newToken();
    await liveClass.decide((draft) =>
      draft.record({ type: "hosts_replaced", hostHash: hashToken(token), ...(keyless && { keyless }) }),
    );
    response.json({ code: liveClass.code, token } satisfies ClassAccess);
  });

  router.delete("/:code", async (request, response) => {
    const caller = gate.identify(request);
    // A damaged class cannot tell who its host is.
    const damaged = caller.instructor && (await classes.isDamaged(request.params.code));
    if (!damaged) await access.hostsClass(request.params.code, caller);
    await classes.remove(request.params.code);
    response.status(204).end();
  });

  return router;
}
