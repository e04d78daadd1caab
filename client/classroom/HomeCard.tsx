import "./classroom.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../shared/base/words.ts";
import type { ClassList } from "../../shared/class-http.ts";
import { useAction } from "../components/action.ts";
import { api, serverInfo } from "../net/api.ts";
import { tokenFor } from "../net/tokens.ts";
import { CodeForm } from "./CodeForm.tsx";
import { DamagedClass } from "./DamagedClass.tsx";
import { openHostPage, SignOut, WithoutKey } from "./instructor.tsx";
import { TermMarks } from "./TermMarks.tsx";
import { Trouble } from "./Trouble.tsx";

const SHOWN_AT_FIRST = 3;

function Teaching(): VNode {
  const [{ classes, damaged }, setList] = useState<ClassList>({ classes: [] });
  const [all, setAll] = useState(false);
  const [term, setTerm] = useState(false);
  const listing = useAction({ retry: true });
  const action = useAction();
  const list = async (): Promise<void> =>
    setList(await api<ClassList>("GET", "api/classes", { token: tokenFor("instructor") }));
  useEffect(() => void listing.run(list), []);
  return (
    <>
      <button type="button" class="primary large" onClick={() => action.run(() => openHostPage())}>
        Start a class
      </button>
      <Trouble error={action.error ?? listing.error} />
      {damaged?.map((code) => (
        <DamagedClass key={code} code={code} onDeleted={list} />
      ))}
      {classes.length > 0 && (
        <ul class="class-list" aria-label="Classes on this server">
          {classes
            .slice(0, all ? undefined : SHOWN_AT_FIRST)
            .map(({ code, title, lesson, createdAt, students }) => (
              <li key={code}>
                <p>
                  <code>{code}</code>
                  {(title ?? lesson) && <b>{[title, lesson].filter(Boolean).join(" · ")}</b>}
                  <small class="muted">
                    {new Date(createdAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })},{" "}
                    {plural(students, "student")}
                  </small>
                </p>
                <button type="button" class="small" onClick={() => action.run(() => openHostPage(code))}>
                  {tokenFor("host", code) ? "Open" : "Get the host link back"}
                  <span class="visually-hidden"> {code}</span>
                </button>
              </li>
            ))}
        </ul>
      )}
      {classes.length > SHOWN_AT_FIRST && (
        <button type="button" class="small quiet" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${classes.length}`}
        </button>
      )}
      {classes.length > 1 && (
        <button type="button" class="small" aria-haspopup="dialog" onClick={() => setTerm(true)}>
          Marks of several classes…
        </button>
      )}
      {term && <TermMarks classes={classes} onClose={() => setTerm(false)} />}
    </>
  );
}

/** The home page's way into a class, for students and for instructors. */
export default function HomeCard(): VNode {
  const info = serverInfo();
  return (
    <>
      <section class="card stack home-join" aria-labelledby="home-join">
        <h2 id="home-join">Join a class</h2>
        <CodeForm />
      </section>
      <section class="card stack" aria-labelledby="home-teach">
        <h2 id="home-teach">Teach a class</h2>
        <p class="muted">One code and one projector, for a demo, a crowd vote, a race or a lab.</p>
        {info && (info.instructor ? <Teaching /> : <WithoutKey mayStart={!info.instructorKeyRequired} />)}
        {info && <SignOut />}
      </section>
    </>
  );
}
