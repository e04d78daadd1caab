import cors from "cors";
import express, { type Express } from "express";
import helmet from "helmet";
import { Refusal } from "../base/errors.ts";
import { classRoutes } from "./class-routes.ts";
import type { HttpContext } from "./context.ts";
import { answerFailures } from "./failures.ts";
import { gameRoutes } from "./game-routes.ts";
import { instructorRoutes } from "./instructor-routes.ts";
import { labRoutes } from "./lab-routes.ts";
import { lessonRoutes } from "./lesson-routes.ts";
import type { Pages } from "./pages.ts";
import { programRoutes } from "./program-routes.ts";
import { recordRoutes } from "./record-routes.ts";
import { serverRoutes } from "./server-routes.ts";
import { studentRoutes } from "./student-routes.ts";
import { takeHomeRoutes } from "./take-home-routes.ts";
import { workshopRoutes } from "./workshop-routes.ts";

/** A classroom is plain http on a LAN address, so nothing here may ask the browser for https. */
const SECURITY_HEADERS = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", "data:", "blob:"],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createRoutes(context: HttpContext, pages: Pages): Express {
  const { services } = context.app;
  const app = express();
  app.set("etag", false);
  app.use(SECURITY_HEADERS);
  app.use(pages.router);
  app.use((request, response, next) => {
    context.gate.checkOrigin(request);
    response.set("Cache-Control", "no-store");
    next();
  });
  // Only allowed origins get this far.
  app.use(cors({ origin: true }));
  // Whatever the content type, because `curl -d` calls everything a form.
  app.use(express.json({ limit: services.limits.maxBodyBytes, type: () => true }));
  app.use(serverRoutes(context, pages.build));
  app.use("/api", workshopRoutes(context), programRoutes(context));
  app.use("/api", takeHomeRoutes(context), recordRoutes(context));
  app.use("/api/games", gameRoutes(context));
  app.use(
    "/api/classes",
    instructorRoutes(context),
    classRoutes(context),
    lessonRoutes(context),
    labRoutes(context),
    studentRoutes(context),
  );
  app.use(() => {
    throw new Refusal("not_found", "There is no such page or route.");
  });
  app.use(answerFailures(services));
  return app;
}
