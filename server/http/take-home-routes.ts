import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Response, Router } from "express";
import type { Recording } from "../../shared/recording.ts";
import { packagePath } from "../base/package-root.ts";
import { recordLecture } from "../classroom/results/lecture.ts";
import { recordReplay } from "../play/recording.ts";
import type { HttpContext } from "./context.ts";

function built(file: string): Promise<string> {
  return readFile(packagePath("dist", "client", "take-home", file), "utf8");
}

function allowed(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** One file with all that it needs. Its policy lets it run its own script, and reach nothing. */
async function pageOf(recording: Recording): Promise<string> {
  const [bundle, style] = await Promise.all([built("page.js"), built("page.css")]);
  const script = bundle.replace(/<(?=\/script|!--)/gi, "\\x3c");
  // With no "<", nobody's words can close the element that holds them.
  const data = JSON.stringify(recording).replaceAll("<", "\\u003c");
  const policy = `default-src 'none'; img-src data:; script-src ${allowed(script)}; style-src ${allowed(style)}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Crowsnest</title>
<style>${style}</style>
</head>
<body>
<noscript>This replay needs JavaScript.</noscript>
<div id="app"></div>
<script id="recording" type="application/json">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}

async function download(response: Response, name: string, recording: Recording): Promise<void> {
  const page = await pageOf(recording);
  response.attachment(name).send(page);
}

/** Pages that replay with no server. */
export function takeHomeRoutes({ app: { access, services }, gate }: HttpContext): Router {
  const router = Router();

  router.get("/games/:id/replay.html", async (request, response) => {
    const { game } = await access.game(request.params.id, gate.identify(request));
    await download(response, `${game.view.kind}-${game.id}.html`, await recordReplay(game.history));
  });

  router.get("/classes/:code/lecture.html", async (request, response) => {
    const liveClass = await access.hostsClass(request.params.code, gate.identify(request));
    await liveClass.catchUp();
    await download(response, "crowsnest-lecture.html", await recordLecture(liveClass.context, services));
  });

  return router;
}
