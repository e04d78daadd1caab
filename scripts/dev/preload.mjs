// Runs first in the development server, and in each of its worker threads.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { register as registerTypeScript } from "tsx/esm/api";

if (!isMainThread) registerTypeScript();
register("./from-source.mjs", import.meta.url);
