// Stands in for server/http/pages.ts: the same routes, with scripts and styles from Vite.
import { readFileSync } from "node:fs";
import { Router } from "express";
import { packagePath } from "../../server/base/package-root.ts";
import { pageRoutes } from "../../server/http/pages.ts";

const BUILD = "development";
const vite = process.env.VITE_ORIGIN;

function index() {
  return readFileSync(packagePath("client", "index.html"), "utf8")
    .replaceAll('="./', `="${vite}/`)
    .replace("<script", `<script type="module" src="${vite}/@vite/client"></script><script`);
}

/** Vite is another origin, and puts styles into the page. */
function withoutPolicy(_request, response, next) {
  response.removeHeader("Content-Security-Policy");
  next();
}

export function loadPages() {
  return { router: Router().use(withoutPolicy, pageRoutes(index, BUILD)), build: BUILD };
}
