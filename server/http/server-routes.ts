import { Router } from "express";
import { register as processMetrics } from "prom-client";
import { Kind } from "../../shared/game.ts";
import type { ServerInfo } from "../../shared/http.ts";
import { Refusal } from "../base/errors.ts";
import { GAMES } from "../games/index.ts";
import { type HttpContext, instructorOf } from "./context.ts";

/** What there is to know about the server itself. */
export function serverRoutes({ app, gate, addresses }: HttpContext, build: string): Router {
  const { log, metrics } = app.services;
  const router = Router();

  router.get("/healthz", async (_request, response) => {
    if (!(await log.healthy())) throw new Refusal("unavailable", "The store is not taking writes.");
    response.json({ status: "ok" });
  });

  router.get("/metrics", async (request, response) => {
    if (!gate.isLocal(request)) instructorOf(request, gate);
    const text = await Promise.all([metrics.registry.metrics(), processMetrics.metrics()]);
    response.type(metrics.registry.contentType).send(text.join(""));
  });

  router.get("/api/server", (request, response) => {
    response.json({
      build,
      instructor: gate.identify(request).instructor,
      instructorKeyRequired: !gate.mayStartClassWithoutKey(request),
      // Whoever came from another device already has an address that works.
      baseUrl: gate.isLocal(request) ? (addresses.baseUrls[0] ?? null) : addresses.publicUrl,
    } satisfies ServerInfo);
  });

  router.get("/api/maps", async (request, response) => {
    response.json(await app.maps.library.list(gate.identify(request).instructor));
  });

  router.get("/api/machines/:kind", (request, response) => {
    const { data: kind } = Kind.safeParse(request.params.kind);
    if (!kind) throw new Refusal("not_found", `The games are ${Kind.options.join(" and ")}.`);
    response.json(GAMES[kind].statechart);
  });

  return router;
}
