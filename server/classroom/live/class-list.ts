import type { ClassList } from "../../../shared/class-http.ts";
import type { ClassSettings } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import { pace } from "../../base/pace.ts";
import { type Head, SITE } from "../../log/log.ts";
import { fromStore, type Services } from "../../log/services.ts";
import { Checkpoints } from "../core/checkpoints.ts";
import type { SettingsState } from "../core/state/settings.ts";
import { studentsIn } from "../core/state/student.ts";

/** The settings that go on from one class to the next. */
type Carried = Pick<ClassSettings, "typedNames" | "askNumber" | "baseUrl"> &
  Pick<SettingsState, "chosenAmong">;

interface Line {
  listed: ClassList["classes"][number];
  carried: Carried;
}

const NOTE = "summary";
const NEWEST = "newest class";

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
  if (snapshot.hasTag("absent")) throw new Error("Its first record is missing");
  const { settings, chosenAmong, createdAt, students, lesson } = snapshot.context;
  const { title, typedNames, askNumber, baseUrl } = settings;
  const line = {
    listed: {
      code,
      title,
      lesson: lesson?.script.title ?? null,
      createdAt,
      students: studentsIn(students).length,
    },
    carried: { typedNames, askNumber, baseUrl, chosenAmong },
  };
  // A full store must still list its classes, or none could be deleted.
  await services.log.saveNote(`class:${code}`, NOTE, JSON.stringify({ head, line })).catch(() => {});
  return line;
}

async function lineOf(code: string, services: Services): Promise<Line | null> {
  return (await savedLine(code, services)) ?? freshLine(code, services);
}

/** Notes which class is the newest, so that the next one need not list them all to find it. */
export async function noteNewest(code: string, { log }: Services): Promise<void> {
  await log.saveNote(SITE, NEWEST, code).catch(() => {});
}

/** The newest class's settings. Null if there is none, or if it cannot be read: a class must start regardless. */
export async function lastSettings(services: Services): Promise<Carried | null> {
  try {
    const noted = await services.log.readNote(SITE, NEWEST);
    const line = noted && (await lineOf(noted, services));
    if (line) return line.carried;
    const [newest] = (await listClasses(services)).classes;
    return (newest && (await lineOf(newest.code, services))?.carried) ?? null;
  } catch {
    return null;
  }
}

/** Newest first. A class is read only if it has changed since it was last listed, and none is brought to life. */
export async function listClasses(services: Services): Promise<ClassList> {
  const classes: ClassList["classes"] = [];
  const damaged: string[] = [];
  for (const stream of await fromStore(services.log.list("class"), services)) {
    const code = stream.slice("class:".length);
    try {
      const line = await lineOf(code, services);
      if (line) classes.push(line.listed);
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
