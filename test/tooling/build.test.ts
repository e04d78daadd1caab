import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../scripts/build.ts";
import config from "../../vitest.config.ts";
import { copyOf, writeFiles } from "./project.ts";

const MAIN = "export const word: string = 'first';";

function smallProject() {
  const root = copyOf(
    "package.json",
    "tsconfig.json",
    "server/tsconfig.json",
    "vite.config.ts",
    "scripts/bundle-checker.ts",
  );
  writeFiles(root, {
    "server/cli/main.ts": MAIN,
    "server/cli/checker.ts": "console.log(1);",
    "server/spare.ts": "export {};",
    "shared/spare.ts": "export {};",
    "client/index.html": "<title>first</title>",
    "client/take-home/main.tsx": "document.title = 'first';",
  });
  return {
    root,
    read: (file) => readFileSync(join(root, file), "utf8"),
    buildWith(files) {
      writeFiles(root, files);
      return build(root);
    },
  };
}

test("every run of Vitest builds first", () => {
  expect(config({ mode: "quick" }).test.globalSetup).toBe("test/support/before-tests.ts");
});

test("only the half whose source changed is built", async () => {
  const { read, buildWith } = smallProject();
  expect(await buildWith({})).toEqual(["server", "pages"]);
  expect(await buildWith({ "server/cli/main.ts": MAIN, "server/.main.swp": "" })).toEqual([]);
  expect(await buildWith({ "server/cli/main.ts": MAIN.replace("first", "other") })).toEqual(["server"]);
  expect(read("dist/server/cli/main.js")).toContain("other");
  expect(await buildWith({ "client/index.html": "<title>other</title>" })).toEqual(["pages"]);
  expect(read("dist/client/index.html")).toContain("other");
  expect(await buildWith({ "shared/more.ts": "export {};" })).toEqual(["server", "pages"]);
});

test("nothing stays in dist that the source would not make", async () => {
  const { root, read, buildWith } = smallProject();
  await build(root);
  for (const side of ["server", "shared"]) rmSync(join(root, side, "spare.ts"));
  await build(root);
  for (const side of ["server", "shared"])
    expect(existsSync(join(root, "dist", side, "spare.js"))).toBe(false);
  expect(await buildWith({ "dist/server/cli/main.js": "by hand" })).toEqual(["server"]);
  expect(read("dist/server/cli/main.js")).toContain("first");
});

test("a failed build names the file, and fails until it is mended", async () => {
  const { buildWith } = smallProject();
  await buildWith({});
  await expect(buildWith({ "server/cli/main.ts": "const = ;" })).rejects.toThrow("main.ts");
  await expect(buildWith({})).rejects.toThrow("Cannot build the server");
  expect(await buildWith({ "server/cli/main.ts": MAIN })).toEqual(["server"]);
});

test("two runs at once build once", async () => {
  const { root } = smallProject();
  expect((await Promise.all([build(root), build(root)])).flat()).toEqual(["server", "pages"]);
});
