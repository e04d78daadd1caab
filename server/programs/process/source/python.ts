import { spawnSync } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { CompileError } from "../../driver/program.ts";
import { IS_WINDOWS, type Launch } from "../system/children.ts";
import { missing, readSource, runTool, type Tool, writeSource } from "./tools.ts";

const PYTHON: Tool = {
  title: "Python 3",
  install: {
    win32: "Install it from python.org or the Microsoft Store, and then open a new terminal.",
    darwin: "Install it from python.org.",
    linux: "Install it, for example with: sudo apt install python3",
  },
};
const NAMES = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
/** -B keeps `__pycache__` out of the student's folder. */
const FLAGS = ["-B", "-X", "utf8"];

/** Prints where the interpreter is, as the one on the path may be a slow wrapper. Python 2 and the Store's stand-in fail. */
const LOCATE = "import sys; print('python:', sys.executable, flush=True)";

const CHECK_SYNTAX = `
import sys, traceback
for name in sys.argv[1:]:
    try:
        compile(open(name, encoding="utf-8").read(), name, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
`;

/** Gives notice of each read, as `conversation.ts` expects. Its arguments are the student's folder and the main file. */
const STARTER = String.raw`
import io, os, sys

def give_notice(count):
    sys.__stdout__.flush()
    os.write(1, b"\x1b]reading;%d\x07" % count)

class Input(io.FileIO):
    count = 0
    def readinto(self, buffer):
        give_notice(self.count)
        size = super().readinto(buffer)
        self.count += size
        return size

def show_without_our_frame(kind, error, trace):
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)

sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), "utf-8")
sys.stdout.reconfigure(line_buffering=True)
sys.stderr = sys.stdout
sys.excepthook = show_without_our_frame
home, name = sys.argv[1:3]
path = os.path.join(sys.path[0], name)
sys.path.insert(1, home)
sys.argv[:3] = [name]
starter, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__ = os.path.join(home, name)
sys.modules["__main__"] = main
give_notice(-1)
with open(path, encoding="utf-8") as source:
    code = compile(source.read(), name, "exec")
exec(code, main.__dict__)
`;

/** It runs none of the user's code, and so needs no sandbox, inside which a wrapper such as pyenv's would not work. */
function findPython(folder: string): string {
  for (const file of NAMES) {
    // Each is tried by name, because a search of the path cannot see the Store's.
    const { stdout } = spawnSync(file, ["-I", ...FLAGS, "-c", LOCATE], {
      cwd: folder,
      encoding: "utf8",
      windowsHide: true,
    });
    const [, path] = /^python: (.+)/m.exec(stdout ?? "") ?? [];
    if (path) return path;
  }
  throw missing(PYTHON);
}

/** The main file is the first that no other imports. */
function mainOf(texts: Map<string, string>): string | undefined {
  const imports = [...texts.values()].flatMap(
    (text) => text.match(/^[ \t]*(?:from[ \t]+\S+|import[ \t].*)/gm) ?? [],
  );
  const imported = new Set(imports.flatMap((line) => line.split(/[\s,]+/).slice(1)));
  return [...texts.keys()].find((file) => !imported.has(basename(file, ".py")));
}

export async function buildPython(files: string[], folder: string): Promise<Launch> {
  const file = findPython(folder);
  const texts = new Map(files.map((path) => [path, readSource(path)]));
  for (const [path, text] of texts) writeSource(folder, basename(path), text);
  const names = files.map((path) => basename(path));
  const { worked, text } = await runTool(
    { file, args: ["-I", ...FLAGS, "-c", CHECK_SYNTAX, ...names] },
    folder,
  );
  if (!worked) throw new CompileError(text);
  const starter = "crowsnest-start.py";
  writeSource(folder, starter, STARTER);
  const main = mainOf(texts) ?? files[0] ?? "";
  return { file, args: [...FLAGS, join(folder, starter), dirname(main), basename(main)] };
}
