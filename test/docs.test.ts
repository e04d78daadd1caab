import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { protocolSchema, SCHEMA_FILE } from "../scripts/schemas.ts";
import { RefusalCode } from "../shared/errors.ts";
import { ClientMessage, ServerMessage } from "../shared/socket.ts";
import { ROOT, runCli } from "./support/server.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("the schema file is what the code generates (npm run schemas)", async () => {
  expect(readFileSync(SCHEMA_FILE, "utf8")).toBe(await protocolSchema());
});

test("the protocol reference names every message and every refusal", () => {
  const types = [ClientMessage, ServerMessage].flatMap(({ def }) =>
    def.options.map(({ shape }) => shape.type.def.values[0]),
  );
  expect(
    [...types, ...RefusalCode.options].filter((name) => !read("docs/protocol.md").includes(`\`${name}\``)),
  ).toEqual([]);
});

test("the operations page names every flag of serve", async () => {
  const flags = (await runCli(["serve", "--help"])).stdout.match(/(?<=^ {2})--[a-z-]+/gm);
  expect(flags).toContain("--redis");
  expect(flags.filter((flag) => !read("docs/operations.md").includes(`\`${flag}`))).toEqual([]);
});

test.each(pages)("every link in %s leads to a file", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
