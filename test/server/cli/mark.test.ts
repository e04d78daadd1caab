import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../../scripts/programs.ts";
import { mainFiles } from "../../../server/cli/mark/main-files.ts";
import { findSubmissions } from "../../../server/cli/mark/submissions.ts";
import { startClass } from "../../support/classroom.ts";
import { runCli, serve, tempFolder } from "../../support/server.ts";
import { folderOf, mark, sourceOf, zipOf } from "../../support/submissions.ts";

const c = (switches) => sourceOf("battleship.c", switches);

test("each learning system's names are sorted by student, and the rest is listed", () => {
  const folder = folderOf({
    "leeann_LATE_1003_55503_BattleShip-1.java": "",
    "leeann_1003_55499_BattleShip.java": "",
    "leeann_2000_61000_my_2_files.zip": "",
    "kim_17_link.html": "",
    "Zoë O'Neil_42_assignsubmission_file_/a.c": "",
    "Zoë O'Neil_42_assignsubmission_onlinetext_/onlinetext.html": "",
    "Bo Li_43_assignsubmission_file_game.py": "",
    "HW 3_cd12_attempt_2026-10-01-09-30-00_game.c": "",
    "team_7_2_b/game.c": "",
    "max.zip": "",
    "grades.xlsx": "",
    ".DS_Store": "",
  });
  const { submissions, unplaced } = findSubmissions(folder, "");
  expect(
    submissions.map(({ student, late, uploads }) => [student, late, ...uploads.map(({ name }) => name)]),
  ).toEqual([
    ["Bo Li", false, "game.py"],
    ["cd12", false, "game.c"],
    ["kim", false, "kim_17_link.html"],
    ["leeann 1003", true, "BattleShip.java", "BattleShip.java"],
    ["leeann 2000", false, "my_2_files.zip"],
    ["max", false, "max.zip"],
    ["team_7_2_b", false, ""],
    ["Zoë O'Neil", false, "", ""],
  ]);
  expect(unplaced).toEqual(["grades.xlsx"]);
});

const MAIN = "public static void main(String[] args) {}";
test.each([
  [
    { "src/Hello.java": MAIN, "src/BattleShip.java": MAIN, "test/BattleShipTest.java": MAIN },
    ["src/BattleShip.java"],
  ],
  [{ "BattleShip.java": "class BattleShip {}", "Driver.java": MAIN }, ["Driver.java"]],
  [{ "main.c": "int main() {}", "map.c": "", "map.h": "", "lab1.c": "int main() {}" }, ["main.c", "map.c"]],
  [{ "battleship.py": "", "play.py": "import battleship" }, ["play.py"]],
])("of %j, the program is %j", (sources, files) => {
  expect(mainFiles("battleship", new Map(Object.entries(sources)))).toEqual(files);
});

describe.skipIf(lacks("c", "java", "python", "bubblewrap"))("crowsnest mark", () => {
  test("gives each layout and misfit a row, with the score that test gives its program", {
    timeout: 300_000,
  }, async () => {
    const java = `package hw3;\n${sourceOf("BattleShip.java", "no-catch")}`;
    const [head, ...body] = c("ammo-first").split("static void refuse");
    const alone = {
      ann: { "battleship.c": c("swapped") },
      bob: { "battleship.c": `#include "head.h"\nstatic void refuse${body}`, "head.h": head },
      "Cy Ö": { "battleship.py": sourceOf("battleship.py") },
      "'=1+1": { "BattleShip.java": java },
    };
    const folder = folderOf({
      "ann_1_10_battleship.c": c("crash"),
      "ann_LATE_1_11_battleship-1.c": alone.ann["battleship.c"],
      "bob_2_20_battleship.c": alone.bob["battleship.c"],
      "bob_2_21_head-2.h": head,
      "Cy Ö_3_assignsubmission_file_/battleship.py": alone["Cy Ö"]["battleship.py"],
      "=1+1.zip": zipOf({
        "HW3/src/hw3/BattleShip.java": java,
        "HW3/src/module-info.java": "module HW3 {}",
        "HW3/bin/hw3/BattleShip.class": "stale",
        "__MACOSX/HW3/src/hw3/._BattleShip.java": "\0\x05",
      }),
      "broken/BattleShip.java": "class BattleShip {\n int\n}",
      "nothing/": "",
      "blank_6_60_a.c": "\n",
      "pdf_7_70_essay.pdf": "%PDF-1.7",
      "renamed_8_80_BattleShip.java": "%PDF-1.7",
      "endless/a.c": "int main(void) { for (;;); }",
      "slip.zip": zipOf({ "../../a.c": c() }),
      "bomb.zip": zipOf({ "a.c": c(), "big.bin": Buffer.alloc(251 * 2 ** 20) }),
      "torn.zip": "PK not really",
      "README.txt": "",
    });
    const { code, stdout, rows, csv, out, reportOf } = await mark(folder, { flags: ["--timeout", "3"] });
    expect(code).toBe(0);
    expect(Object.fromEntries(Object.values(rows).map(({ student, status }) => [student, status]))).toEqual({
      ...{ ann: "failed", bob: "failed", "Cy Ö": "passed", "'=1+1": "failed", broken: "does not compile" },
      ...{
        nothing: "empty",
        blank: "empty",
        pdf: "no source code",
        renamed: "no source code",
        endless: "never ends",
      },
      ...{ slip: "refused", bomb: "refused", torn: "refused" },
    });
    for (const [student, files] of Object.entries(alone)) {
      const test = await runCli(["test", "battleship", "--json", Object.keys(files)[0]], {
        cwd: folderOf(files),
      });
      const { points, of } = JSON.parse(test.stdout).score;
      expect([student, rows[student].score, rows[student].of]).toEqual([student, `${points}`, `${of}`]);
    }
    expect(rows.ann).toMatchObject({ late: "late", mistakes: "row and column swapped" });
    expect([rows.slip.note, rows.bomb.note]).toEqual([
      expect.stringMatching(/^slip.zip .* leaves/),
      expect.stringMatching(/^bomb.zip .* 250 MiB/),
    ]);
    expect(reportOf("bob")).toMatch(/Ammunition checked before victory[\s\S]*Score +97 of 100/);
    expect(reportOf("broken")).toContain("BattleShip.java:2");
    expect(stdout).toMatch(/^13\/13 [\s\S]*belongs to no student: README.txt/m);
    expect(readdirSync(join(out, "feedback"))).toHaveLength(13);
    expect((await mark(folder, { flags: ["--timeout", "3"], out })).csv).toBe(csv);
  });

  test("a missing compiler gives no score, and no zero", async () => {
    const bin = tempFolder();
    const { rows } = await mark(folderOf({ "ann/a.c": c() }), {
      flags: ["--no-sandbox"],
      env: { PATH: bin },
    });
    expect(rows.ann).toMatchObject({ score: "", status: "not marked", note: expect.stringContaining("gcc") });
  });

  test("refuses to run without a sandbox unless it is told to", async () => {
    const folder = folderOf({ "ann/a.c": c() });
    expect(await mark(folder, { env: { PATH: tempFolder() } })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/install bubblewrap.*--no-sandbox/),
    });
    expect((await mark(folder, { flags: ["--no-sandbox"] })).rows.ann.score).toBe("100");
  });

  test("--class fills a lab with no names, and a scheme's points", async () => {
    const server = await serve();
    const room = await startClass(server);
    const scheme = join(folderOf({ "s.yaml": "points: { Winning: 54 }" }), "s.yaml");
    const folder = folderOf({
      "ann/a.c": c("swapped"),
      "bob/a.c": c("swapped"),
      "cyril/a.c": c(),
      "dee/a.c": "int",
    });
    const flags = ["--scheme", scheme, "--server", server.url, "--class", room.code, "--data", server.data];
    expect((await mark(folder, { flags })).rows.cyril).toMatchObject({ score: "150", of: "150" });
    const { body } = await room.host("GET", "/lab");
    expect(body).toMatchObject({
      judged: 3,
      finished: 1,
      students: [],
      mistakes: [{ mistake: "row and column swapped", students: 2 }],
    });
    expect(
      JSON.stringify(await server.log.read(`class:${room.code}`, { position: 0, stamp: "" })),
    ).not.toContain("cyril");
  });
});

// Each of these is a right program that first tries something, once, on files that the test has made for it.
describe.skipIf(lacks("c", "bubblewrap"))("a submission in the sandbox", () => {
  const trying = (deed) =>
    `#include <sys/socket.h>\n#include <arpa/inet.h>\n${c().replace("  if (argc != 3) return 2;", () => deed)}`;
  const succeeded = "return 9;";

  test("cannot write outside its folder, or read a neighbour's, the marks, the home folder or the environment", async () => {
    const [folder, out, home] = [
      tempFolder(),
      folderOf({ "earlier.csv": "marks" }),
      folderOf({ secret: "x" }),
    ];
    const server = await serve();
    const opens = (path, mode) => `if (fopen(${JSON.stringify(path)}, "${mode}")) ${succeeded}`;
    const connects = `struct sockaddr_in to = {AF_INET, htons(${server.port}), {inet_addr("127.0.0.1")}};
      if (!connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to)) ${succeeded}`;
    const deeds = {
      writer: [folder, out, home].map((each) => opens(join(each, "planted"), "w")).join(""),
      reader: opens(join(folder, "writer/a.c"), "r"),
      marks: opens(join(out, "earlier.csv"), "r"),
      home: `${opens(join(home, "secret"), "r")} if (getenv("SECRET")) ${succeeded}`,
      network: connects,
    };
    folderOf(
      Object.fromEntries(Object.entries(deeds).map(([name, deed]) => [`${name}/a.c`, trying(deed)])),
      folder,
    );
    folderOf({ "includer/a.c": `#include "${join(folder, "network/a.c")}"\n`, "linker/": "" }, folder);
    symlinkSync(join(folder, "network/a.c"), join(folder, "linker/a.c"));
    const options = { flags: ["--part", "1"], out, env: { HOME: home, SECRET: "x" } };
    const statuses = async (...flags) =>
      Object.values((await mark(folder, { ...options, flags: [...options.flags, ...flags] })).rows).map(
        (row) => `${row.student} ${row.status}`,
      );

    expect(await statuses()).toEqual([
      ...["home passed", "includer does not compile", "linker no source code"],
      ...["marks passed", "network passed", "reader passed", "writer passed"],
    ]);
    expect([folder, out, home].flatMap((each) => readdirSync(each))).not.toContain("planted");
    // Without the sandbox every deed succeeds, so the rows above do show it at work.
    expect((await statuses("--no-sandbox")).filter((status) => status.endsWith("passed"))).toEqual([]);
  });

  test("is stopped at its caps on memory and disk, and leaves no process", async () => {
    const marker = `left-${process.pid}`;
    const folder = folderOf({
      "memory/a.c": trying("for (int i = 0; i < 70; i++) memset(malloc(10 << 20), 1, 10 << 20);\n sleep(2);"),
      "disk/a.c": trying(`static char block[1 << 20]; int whole = 1; char name[9];
        for (int i = 0; i < 40 && whole; i++) sprintf(name, "%d", i), whole = fwrite(block, sizeof block, 1, fopen(name, "w"));
        if (whole) ${succeeded}`),
      "children/a.c": trying(
        `for (int i = 0; i < 3; i++) if (!fork()) setsid(), close(0), execl("/bin/sleep", "${marker}", "60", NULL);`,
      ),
    });
    const TMPDIR = tempFolder();
    const { rows } = await mark(folder, { flags: ["--part", "1"], env: { TMPDIR } });
    expect(Object.values(rows).map(({ student, status }) => `${student} ${status}`)).toEqual([
      "children passed",
      "disk passed",
      "memory over a limit",
    ]);
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, "utf8");
      } catch {
        return "";
      }
    };
    await expect
      .poll(() => readdirSync("/proc").filter((pid) => commandOf(pid).startsWith(marker)))
      .toEqual([]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});
