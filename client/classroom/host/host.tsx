import "../classroom.css";
import "./host.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PageProps } from "../../browser/navigation.ts";
import { storedForTab } from "../../browser/storage.ts";
import { Page } from "../../components/Page.tsx";
import { claimToken, rejectToken, tokenFor } from "../../net/tokens.ts";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { useClassSession } from "../class-session.ts";
import { toggleBlank, useClicker } from "../clicker.ts";
import { tidyCode } from "../code.ts";
import { Trouble } from "../Trouble.tsx";
import { LessonBar } from "./lessons/LessonKeys.tsx";
import type { HostProps } from "./parts/parts.tsx";
import { Presenter } from "./presenter/Presenter.tsx";
import { Roster } from "./roster/Roster.tsx";
import { StudentDialog } from "./roster/StudentDialog.tsx";
import { RoundTab } from "./rounds/RoundTab.tsx";
import { ClassTools } from "./settings/ClassTools.tsx";
import { Recovery } from "./settings/Recovery.tsx";

type Tab = "Lesson" | "Students" | "Class";

/** With room for two columns the lesson is always on show, and the tabs choose what is beside it. */
const twoColumns = matchMedia("(min-width: 64rem)");
const roomy = signal(twoColumns.matches);
twoColumns.addEventListener("change", () => {
  roomy.value = twoColumns.matches;
});

function OpenedStudent({
  id,
  ...props
}: HostProps & { id: string; onClose: () => void; onOpen: (id: string) => void }): VNode | null {
  const row = props.session.rows.value.find((each) => each.id === id);
  return row ? <StudentDialog {...props} row={row} /> : null;
}

function Dashboard({ onPresent, ...props }: HostProps & { onPresent: () => void }): VNode {
  const { session, view } = props;
  const [chosen, setChosen] = useState<Tab>("Lesson");
  const [student, setStudent] = useState<string | null>(null);
  const tabs: Tab[] = roomy.value ? ["Students", "Class"] : ["Lesson", "Students", "Class"];
  const tab = tabs.includes(chosen) ? chosen : "Students";
  const lesson = <LessonBar {...props} onPresent={onPresent} />;
  const header = (
    <>
      <h1>
        {view.title ?? "Hosting"} <code>{view.class}</code>
      </h1>
      {view.blank && (
        <button type="button" class="small primary" onClick={() => session.commands.send(toggleBlank)}>
          The projector is blank. Bring it back
        </button>
      )}
    </>
  );
  return (
    <Page title={`Hosting ${view.title ?? view.class}`} header={header} class="host">
      {(roomy.value || tab === "Lesson") && (
        <div class="stack host-lesson">
          {!roomy.value && lesson}
          <RoundTab {...props} onOpen={setStudent} />
        </div>
      )}
      <div class="stack host-side">
        {roomy.value && lesson}
        <nav class="host-tabs" aria-label="Host's pages">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              class="quiet"
              aria-pressed={name === tab}
              onClick={() => setChosen(name)}
            >
              {name} {name === "Students" && <small>{view.students}</small>}
            </button>
          ))}
        </nav>
        {tab === "Students" && <Roster {...props} onOpen={setStudent} />}
        {tab === "Class" && <ClassTools {...props} />}
      </div>
      {student && (
        <OpenedStudent
          key={student}
          {...props}
          id={student}
          onOpen={setStudent}
          onClose={() => setStudent(null)}
        />
      )}
    </Page>
  );
}

/** A lesson opens in the presenter's view. A host who left it for the other controls stays there through a reload. */
function HostPages(props: HostProps): VNode {
  const { lesson, host } = props.view;
  const notes = host?.lesson;
  const { trouble } = useClicker(props.session);
  const [leftIn, setLeftIn] = useState(() => storedForTab.get("all-controls"));
  const presenting = lesson && notes && notes.id !== leftIn;
  function leave(lessonId: string | null): void {
    storedForTab.set("all-controls", lessonId);
    setLeftIn(lessonId);
  }
  // The button that starts a round or a lesson is far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), [host?.rounds.length, presenting]);
  return (
    <>
      {presenting ? (
        <Presenter {...props} lesson={lesson} notes={notes} onLeave={() => leave(notes.id)} />
      ) : (
        <Dashboard {...props} onPresent={() => leave(null)} />
      )}
      <div class="host-trouble">
        <Trouble error={trouble.value} />
      </div>
    </>
  );
}

function Hosting({ code, token, onRefused }: { code: string; token: string; onRefused: () => void }): VNode {
  const session = useClassSession(code, "host", token);
  const view = session.view.value;
  const failure = session.failure.value;
  useEffect(() => {
    if (failure === "forbidden") onRefused();
  }, [failure]);
  if (failure === "not_found") return <NoSuchClass code={code} />;
  return view && !failure ? <HostPages session={session} view={view} /> : <Joining />;
}

export default function Host({ id }: PageProps): VNode {
  const code = tidyCode(id);
  const [token, setToken] = useState(() => claimToken("host", code));
  if (!token) return <Recovery code={code} onToken={setToken} />;
  const forget = (): void => {
    rejectToken("host", code, token);
    setToken(tokenFor("host", code));
  };
  return <Hosting key={token} code={code} token={token} onRefused={forget} />;
}
