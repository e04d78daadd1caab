#!/usr/bin/env node
import { KINDS } from "../../shared/games/index.ts";
import { VERSION } from "../base/package-root.ts";
import { titlesOf } from "../games/index.ts";

import { addBackupAndRestore } from "./commands/backup.ts";
import { addBot } from "./commands/bot.ts";
import { addCheck } from "./commands/check.ts";
import { addCopyToRedis } from "./commands/copy-to-redis.ts";
import { addGenerate } from "./commands/generate.ts";
import { addMark } from "./commands/mark.ts";
import { addConsoleGames } from "./commands/play.ts";
import { addRehearse } from "./commands/rehearse.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addSolve } from "./commands/solve.ts";
import { addTest } from "./commands/test.ts";
import { newCommandLine, runCommandLine } from "./common/frame.ts";

const program = newCommandLine("crowsnest")
  .description(
    `${titlesOf(KINDS, "conjunction")} for a classroom: play in one tab, watch in any number of others.`,
  )
  .version(VERSION);

addServe(program);
addConsoleGames(program);
addTest(program);
addRun(program);
addMark(program);
addCheck(program);
addRehearse(program);
addSolve(program);
addGenerate(program);
addBot(program);
addBackupAndRestore(program);
addCopyToRedis(program);

await runCommandLine(program, process.argv.slice(2));
