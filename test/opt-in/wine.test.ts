// Runs check.mjs with Windows' Node under Wine. docs/development.md says how to get what it needs.
import { execFileSync, spawnSync } from "node:child_process";
import {
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { removePath } from "../../server/base/remove.ts";
import { NATIVE_STARTER } from "../../server/programs/process/source/native-starter.ts";
import { fixturePath, ROOT, tempFolder } from "../support/server.ts";

const root = tempFolder();
const [home, temp] = [join(root, "Zoë's work"), join(root, "temp")];
const env = { ...process.env, WINEPREFIX: join(root, "wine"), WINEDEBUG: "-all", LC_ALL: "C.UTF-8" };
mkdirSync(home);
mkdirSync(temp);
copyFileSync(join(ROOT, "dist/check/check.mjs"), join(home, "check.mjs"));

const starter = join(root, "starter.c");
writeFileSync(starter, NATIVE_STARTER);

// Wine begins as Windows 7, which Node refuses.
beforeAll(() => void execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" }));

afterAll(() => {
  spawnSync("wineserver", ["-k"], { env });
  removePath(root);
});

/** `noticing` links in what the checker adds when it compiles a source itself. */
function compile(file, name, noticing = false) {
  const compiler = `x86_64-w64-mingw32-${file.endsWith(".c") ? "gcc" : "g++"}`;
  const sources = [fixturePath("programs", file), ...(noticing ? [starter] : [])];
  execFileSync(compiler, ["-static", "-w", ...sources, "-o", join(home, name)]);
}

/** Under Wine, Node's own streams must be files. */
function check(switches, ...args) {
  const [path, windowsTemp] = [join(root, "output.txt"), `Z:${temp.replaceAll("/", "\\")}`];
  const [input, output] = [openSync(join(home, "check.mjs")), openSync(path, "w")];
  const setTemp = `process.env.TEMP = ${JSON.stringify(windowsTemp)}`;
  const node = [process.env.WINDOWS_NODE, "--import", `data:text/javascript,${encodeURIComponent(setTemp)}`];
  const options = {
    cwd: home,
    env: { ...env, SWITCHES: switches },
    stdio: [input, output, output],
    timeout: 900_000,
  };
  const { status } = spawnSync("wine", [...node, "check.mjs", ...args, "--json"], options);
  for (const descriptor of [input, output]) closeSync(descriptor);
  expect(readdirSync(temp)).toEqual([]);
  const text = readFileSync(path, "utf8");
  const { score, checks } = JSON.parse(text.slice(text.indexOf("{")));
  return {
    status,
    points: score.points,
    causes: checks.filter(({ result, sameAs }) => result === "failed" && !sameAs),
  };
}

test.for([
  ["battleship.c", "battleship", true],
  ["pirates.cpp", "pirates", true],
  ["battleship.c", "battleship", false],
  ["pirates.cpp", "pirates", false],
])(
  "%s passes as %s.exe, named without its ending; with notice of its reads: %s",
  { timeout: 1_000_000 },
  ([file, kind, noticing]) => {
    compile(file, `${kind}.exe`, noticing);
    expect(check("", kind, kind)).toEqual({ status: 0, points: 100, causes: [] });
  },
);

test.for([
  ["swapped", /row and column swapped/],
  ["crash", /crashed \(a segmentation fault/],
  ["exit-minus-1", /exit status 255/],
])("the fault %s is named", { timeout: 1_000_000 }, ([switches, words]) => {
  compile("battleship.c", "game.exe", true);
  expect(check(switches, "battleship", "game.exe")).toMatchObject({
    status: 1,
    causes: [{ message: expect.stringMatching(words) }],
  });
});
