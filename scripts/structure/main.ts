// The second half of `npm run lint`. It checks the project in the current folder.
import { checkStructure } from "./check.ts";

const breaches = checkStructure(process.cwd());
for (const breach of breaches) console.error(breach);
console.log(`Checked layers, cycles and games' names. Breaches: ${breaches.length}.`);
process.exitCode = breaches.length > 0 ? 1 : 0;
