import { expect, test } from "vitest";
import { checkStructure } from "../../scripts/structure/check.ts";
import { ROOT, runCli, tempFolder } from "../support/server.ts";
import { copyOf, writeFiles } from "./project.ts";

const SOUND = {
  "shared/games/registry.ts": 'export { chess } from "./chess.ts";\nexport { ludo } from "./ludo.ts";',
  "shared/games/chess.ts": "export const chess = 1;",
  "server/games/registry.ts": 'export { chess } from "./chess/index.ts";',
  "server/games/chess/index.ts": 'import "../../../shared/games/chess.ts";\nimport "../../base/a.ts";',
  "server/cli/main.ts":
    'import "node:fs";\nimport "../programs/process/a.ts";\nimport "../games/registry.ts";',
  "server/base/a.ts": '// A duchess may import "../cli/main.ts" in a comment.',
};

function check(files) {
  const root = tempFolder();
  writeFiles(root, { ...SOUND, ...files });
  return checkStructure(root);
}

test("a sound project passes", () => {
  expect(check({})).toEqual([]);
});

test.each([
  ["server/log/a.ts", 'import { a } from "../play/a.ts";', "layering"],
  ["server/log/a.ts", 'import type { A } from "../play/a.ts";', "layering"],
  ["server/log/a.ts", 'type A = import("../play/a.ts").A;', "layering"],
  ["server/log/a.ts", 'const a = () => import("../play/a.ts");', "layering"],
  ["server/log/a.ts", "const a = (path) => import(path);", "layering"],
  ["server/log/a.ts", 'export * from "../play/a.ts";', "layering"],
  ["server/log/deep/a.ts", 'export { a } from "../../play/a.ts";', "layering"],
  ["server/log/a.ts", 'import "../engine/a.ts";', "layering"],
  ["server/engine/a.ts", 'import "../log/a.ts";', "layering"],
  ["server/play/a.ts", 'import "../programs/process/a.ts";', "layering"],
  ["server/play/a.ts", 'import "../../client/main.tsx";', "layering"],
  ["client/main.tsx", 'import "../server/base/a.ts";', "layering"],
  ["client/board/a.tsx", 'import "../game/a.tsx";', "layering"],
  ["client/board/a.css", '@import "../game/a.css";', "layering"],
  ["shared/a.ts", 'import "../client/main.tsx";', "layering"],
  ["server/play/a.ts", 'const a = kind === "chess";', "game-named"],
  ["server/play/a.ts", "// As in Chess.", "game-named"],
  ["server/play/a.ts", "const isChessGame = true;", "game-named"],
  ["shared/a.ts", "const CHESS_MAP = 1;", "game-named"],
  ["client/board/a.css", ".board-chess { color: red }", "game-named"],
  ["server/games/ludo/a.ts", "// Unlike chess.", "game-named"],
  ["server/play/a.ts", "const = ;", "syntax"],
])("%s may not hold %s", (file, text, rule) => {
  expect(check({ [file]: `\n${text}` })).toEqual([expect.stringContaining(`${file}:2 ${rule}: `)]);
});

test.each([
  ["server/play/a.ts", "../games/chess/index.ts"],
  ["server/play/a.ts", "../../shared/games/chess.ts"],
  ["server/games/ludo/a.ts", "../chess/index.ts"],
])("%s may not import %s", (file, path) => {
  expect(check({ [file]: `import "${path}";` })).toContainEqual(
    expect.stringContaining(`${file}:1 game-imported: `),
  );
});

test.each([
  [{ "shared/a/x.ts": "../b/x.ts", "shared/b/x.ts": "../c/x.ts", "shared/c/y.ts": "../a/y.ts" }],
  [{ "server/play/x.ts": "./deep/x.ts", "server/play/deep/y.ts": "../y.ts" }],
  [{ "client/board/a/one/x.ts": "../../b/x.ts", "client/board/b/x.ts": "../a/two/x.ts" }],
])("a cycle is told with an import for each step: %j", (imports) => {
  const files = Object.entries(imports).map(([file, path]) => [file, `import type { A } from "${path}";`]);
  const breaches = check(Object.fromEntries(files));
  expect(breaches).toEqual([expect.stringContaining(":1 folder-cycle: ")]);
  for (const [file] of files) expect(breaches[0]).toContain(`${file}:1 imports`);
});

test.each(["server", "client"])("a new folder of the %s is told where to be listed", (side) => {
  expect(check({ [`${side}/novel/a.ts`]: "" })).toEqual([
    `${side}/novel/a.ts:1 unlisted-folder: ${side}/novel has no layer. List it in scripts/structure/layers.ts.`,
  ]);
});

test("an empty registry does not pass for a project without breaches", () => {
  expect(check({ "shared/games/registry.ts": "" })).toEqual([expect.stringContaining("lists no game")]);
});

test("the command fails on a breach, and only then", async () => {
  const cwd = copyOf();
  const cli = `${ROOT}node_modules/tsx/dist/cli.mjs`;
  const lint = () => runCli([`${ROOT}scripts/structure/main.ts`], { cli, cwd });
  writeFiles(cwd, SOUND);
  expect(await lint()).toMatchObject({ code: 0 });
  writeFiles(cwd, { "shared/a.ts": "// chess" });
  expect(await lint()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("shared/a.ts:1 game-named"),
  });
});

test("two files may not import each other, even for types alone", () => {
  const files = {
    "server/base/x.ts": 'import type { Y } from "./y.ts";',
    "server/base/y.ts": 'import "./x.ts";',
  };
  expect(check(files)).toEqual([
    expect.stringMatching(/file-cycle: server\/base\/x.ts -> server\/base\/y.ts -> /),
  ]);
});
