// `npm run build`
import { buildAndSay } from "./build.ts";

await buildAndSay().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
