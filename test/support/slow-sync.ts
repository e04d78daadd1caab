// Imports nothing of Vitest's, so that the benchmark can use it too.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const SOURCE = `
  #define _GNU_SOURCE
  #include <dlfcn.h>
  #include <fcntl.h>
  #include <signal.h>
  #include <stdlib.h>
  #include <unistd.h>
  static int slowly(const char *name, int file) {
    const char *gate = getenv("SYNC_GATE"), *mark = getenv("SYNC_WAITING");
    static int syncs;
    if (getenv("SYNC_KILL_AT") && ++syncs == atoi(getenv("SYNC_KILL_AT"))) raise(SIGKILL);
    usleep(1000 * atoi(getenv("SYNC_MS")));
    while (access(gate, F_OK) == 0) { close(open(mark, O_CREAT, 0600)); usleep(2000); }
    return ((int (*)(int))dlsym(RTLD_NEXT, name))(file);
  }
  int fsync(int file) { return slowly("fsync", file); }
  int fdatasync(int file) { return slowly("fdatasync", file); }`;

/**
 * The environment for a Linux process whose every sync takes `milliseconds` longer. While the file `gate` exists a
 * sync does not return at all, and makes the file `waiting`. With `SYNC_KILL_AT`, that sync kills the process.
 */
export function slowSync(folder, milliseconds = 0) {
  const [library, gate, waiting] = ["slow-sync.so", "gate", "waiting"].map((name) => join(folder, name));
  execFileSync("gcc", ["-shared", "-fPIC", "-x", "c", "-o", library, "-", "-ldl"], { input: SOURCE });
  const env = { LD_PRELOAD: library, SYNC_MS: String(milliseconds), SYNC_GATE: gate, SYNC_WAITING: waiting };
  return { env, gate, waiting };
}
