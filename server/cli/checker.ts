// The entry of check.mjs, which is `crowsnest test` and nothing else. scripts/bundle-checker.ts bundles it.

import { present } from "../base/present.ts";
import { addTest } from "./commands/test.ts";
import { newCommandLine, runCommandLine } from "./common/frame.ts";

/** The bundler puts the version in its place: check.mjs has no package.json beside it. */
declare const BUNDLED_VERSION: string;

const parent = newCommandLine("crowsnest");
addTest(parent);
const test = present(parent.commands[0]).name("node check.mjs").version(BUNDLED_VERSION);
test.parent = null;

const args = process.argv.slice(2);
void runCommandLine(test, args.length === 0 ? ["--help"] : args);
