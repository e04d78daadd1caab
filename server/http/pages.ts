import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type RequestHandler, Router } from "express";
import staticCompressed from "express-static-gzip";
import { UserError } from "../base/errors.ts";
import { CHECKER_FILE, packagePath, VERSION } from "../base/package-root.ts";

const EMBED = "/embed/:id";
const PAGES = [
  "/",
  "/check",
  "/editor",
  "/join",
  "/play/:id",
  "/watch/:id",
  "/join/:code",
  "/class/:code",
  "/host/:code",
  EMBED,
];

export interface Pages {
  router: Router;
  /** Changes whenever the pages do: the HTML names every script by its hash. */
  build: string;
}

function readIndex(folder: string): string {
  try {
    return readFileSync(join(folder, "index.html"), "utf8");
  } catch {
    throw new UserError(`The pages are not built in ${folder}. Run: npm run build`);
  }
}

/** The embedded game uses no token and changes nothing, so it alone may be framed by another site. */
const allowFraming: RequestHandler = (_request, response, next) => {
  const policy = response.get("Content-Security-Policy");
  if (policy) response.set("Content-Security-Policy", policy.replace(/;?frame-ancestors[^;]*/, ""));
  response.set("Cross-Origin-Resource-Policy", "cross-origin").removeHeader("X-Frame-Options");
  next();
};

/** Every page is the same document, whose script chooses what to show. */
export function pageRoutes(index: () => string, build: string): Router {
  const router = Router().get(EMBED, allowFraming);
  return router.get(PAGES, (request, response) => {
    // A relative base finds the root under any proxy's path prefix, without being told it.
    const base = "../".repeat(request.path.split("/").length - 2) || "./";
    const head = `<head><base href="${base}"><meta name="build" content="${build}">`;
    response.set("Cache-Control", "no-cache").type("html").send(index().replace("<head>", head));
  });
}

export function loadPages(folder: string): Pages {
  const index = readIndex(folder);
  const build = createHash("sha256").update(VERSION).update(index).digest("hex").slice(0, 12);
  const router = pageRoutes(() => index, build);

  // A folder such as ~/.local may be on the package's path.
  const anywhere = { dotfiles: "allow" } as const;
  router.get("/check.mjs", (_request, response) => response.download(CHECKER_FILE, "check.mjs", anywhere));
  router.get("/students.md", (_request, response) =>
    response.type("text").sendFile(packagePath("docs", "students.md"), anywhere),
  );

  const compressed = { enableBrotli: true, orderPreference: ["br"], index: false };
  const forGood = { immutable: true, maxAge: "1y", redirect: false };
  router.use("/assets", staticCompressed(join(folder, "assets"), { ...compressed, serveStatic: forGood }));
  return { router, build };
}
