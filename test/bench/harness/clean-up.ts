const chores = [];

/** Runs `chore` when the scenario ends, or the process does. It must not wait for anything. */
export function afterScenario(chore) {
  chores.push(chore);
}

export function cleanUp() {
  while (chores.length > 0) chores.pop()();
}

process.on("exit", cleanUp);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
