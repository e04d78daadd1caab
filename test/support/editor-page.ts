import { readFileSync } from "node:fs";
import { button } from "./game-page.ts";

export const chooseFile = (page, file) => page.getByLabel("Choose a file").setInputFiles(file);

export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
