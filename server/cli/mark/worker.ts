// The process that marks one submission. Whatever that costs in memory goes when it ends.

import { type Job, markOne } from "./mark-one.ts";

process.once("message", async (job: Job) => process.send?.(await markOne(job), () => process.exit()));
// Exiting ends the submission's processes and removes its files.
process.once("disconnect", () => process.exit());
