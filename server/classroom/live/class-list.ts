import type { ClassList } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import { pace } from "../../base/pace.ts";
import type { Head } from "../../log/log.ts";
import { fromStore, type Services } from "../../log/services.ts";
import { Checkpoints } from "../core/checkpoints.ts";

type Line = ClassList["classes"][number];

const NOTE = "line";

async function savedLine(code: string, services: Services): Promise<Line | null> {
  const { log } = services;
  try {
    const { head, line }: { head: Head; line: Line } = JSON.parse(
      (await log.readNote(`class:${code}`, NOTE)) ?? "",
    );
    return (await log.read(`class:${code}`, head, 1))?.length === 0 ? line : null;
  } catch {
    return null;
  }
}

/** Null if the class has just been deleted. */
async function freshLine(code: string, services: Services): Promise<Line | null> {
  const { snapshot, head } = await new Checkpoints(code, services).load();
  if (head.position === 0) return null;
  if (snapshot.matches("absent")) throw new Error("Its first record is missing");
  const { settings, createdAt, students } = snapshot.context;
  const line = { code, title: settings.title, createdAt, students: students.size };
  // A full store must still list its classes, or none could be deleted.
  await services.log.saveNote(`class:${code}`, NOTE, JSON.stringify({ head, line })).catch(() => {});
  return line;
}

/** Newest first. A class is read only if it has changed since it was last listed, and none is brought to life. */
export async function listClasses(services: Services): Promise<ClassList> {
  const classes: Line[] = [];
  const damaged: string[] = [];
  for (const stream of await fromStore(services.log.list("class"), services)) {
    const code = stream.slice("class:".length);
    try {
      const line = (await savedLine(code, services)) ?? (await freshLine(code, services));
      if (line) classes.push(line);
    } catch (error) {
      // The store being away is not this class's fault.
      if (error instanceof Refusal) throw error;
      services.logger.warn({ class: code }, "a class is damaged, and cannot be opened");
      damaged.push(code);
    }
    await pace();
  }
  return {
    classes: classes.sort((a, b) => b.createdAt - a.createdAt),
    ...(damaged.length > 0 && { damaged }),
  };
}
