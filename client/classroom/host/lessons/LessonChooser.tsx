import "./lessons.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_LESSON_BYTES } from "../../../../shared/class-limits.ts";
import type { LessonBody, LessonList, LessonMistake } from "../../../../shared/lesson.ts";
import { useAction } from "../../../components/action.ts";
import { FileButton } from "../../../maps/OwnMap.tsx";
import { readOwnFile } from "../../../maps/own-file.ts";
import { ApiError } from "../../../net/api.ts";
import type { ClassSession } from "../../class-session.ts";
import { Trouble } from "../../Trouble.tsx";

function Mistakes({ error, file }: { error: Error | null; file: string }): VNode {
  const { mistakes } = Object(error instanceof ApiError && error.body) as { mistakes?: LessonMistake[] };
  if (!mistakes) return <Trouble error={error} />;
  return (
    <div class="notice bad lesson-mistakes" role="alert">
      <b>{file} was not loaded.</b>
      <ul>
        {mistakes.map(({ line, column, message }) => (
          <li key={`${line} ${column} ${message}`}>
            Line {line}, column {column}: {message}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ChoicesProps {
  session: ClassSession;
  /** The choice is a mended copy of the lesson that is running, so it cannot be a bundled one. */
  keepPlace?: true;
  onLoaded?: () => void;
}

/** The bundled lessons, the instructor's own, and a file. */
export function LessonChoices({ session, keepPlace, onLoaded }: ChoicesProps): VNode {
  const [lessons, setLessons] = useState<LessonList["lessons"]>([]);
  const [chosen, setChosen] = useState("");
  const listing = useAction({ retry: true });
  const loading = useAction();
  useEffect(() => {
    const list = (): void =>
      void listing.run(async () => setLessons((await session.call<LessonList>("GET", "/lessons")).lessons));
    list();
    // The instructor may come back from an editor with a new one saved.
    addEventListener("focus", list);
    return () => removeEventListener("focus", list);
  }, []);

  function load(name: string, body: () => Promise<LessonBody>): void {
    setChosen(name);
    void loading.run(async () =>
      session.call("PUT", "/lesson", { ...(await body()), keepPlace }).then(onLoaded),
    );
  }
  async function read(file: File): Promise<LessonBody> {
    if (file.size <= MAX_LESSON_BYTES) return { base64: (await readOwnFile(file)).base64 ?? "" };
    throw new Error(`${file.name} is too large: a lesson is limited to ${MAX_LESSON_BYTES / 1024} KiB.`);
  }

  return (
    <>
      <div class="row lesson-choices" aria-busy={loading.busy}>
        {lessons
          .filter((lesson) => lesson.private || !keepPlace)
          .map(({ name, title, private: own }) => (
            <button key={name} type="button" onClick={() => load(name, async () => ({ name }))}>
              {title} {own && <small class="muted">{name}</small>}
            </button>
          ))}
        <FileButton label="Open a lesson…" onFile={(file) => load(file.name, () => read(file))} />
      </div>
      <Trouble error={listing.error} />
      <Mistakes error={loading.error} file={chosen} />
    </>
  );
}

export function LessonChooser({ session }: { session: ClassSession }): VNode {
  return (
    <section class="card stack" aria-labelledby="prepared">
      <h2 id="prepared">Give a prepared lesson</h2>
      <LessonChoices session={session} />
    </section>
  );
}
