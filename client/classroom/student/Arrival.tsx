import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { NewStudentBody } from "../../../shared/class-http.ts";
import { MAX_NAME_LENGTH, MAX_TYPED_LENGTH } from "../../../shared/class-limits.ts";
import type { ClassSettings, ClassView } from "../../../shared/classroom.ts";
import { urlOf } from "../../browser/navigation.ts";
import { useAction } from "../../components/action.ts";
import { Page } from "../../components/Page.tsx";
import { ApiError, api } from "../../net/api.ts";
import { tokenFor } from "../../net/tokens.ts";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { Trouble } from "../Trouble.tsx";
import { join, unansweredJoin } from "./joining.ts";
import { NumberField } from "./NumberForm.tsx";

/** Nothing is cut off as it is typed: a name that is too long says so. */
function NameField({ initial = "" }: { initial?: string }): VNode {
  const [name, setName] = useState(initial);
  const { length } = [...name.normalize("NFC").trim()];
  return (
    <label class="field">
      <span>Your name</span>
      <input
        name="name"
        value={name}
        maxLength={MAX_TYPED_LENGTH}
        autocomplete="nickname"
        dir="auto"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {length > MAX_NAME_LENGTH ? (
        <small class="notice warn" role="status">
          That is {length} characters, and {MAX_NAME_LENGTH} fit. Shorten it, or join under a pirate name.
        </small>
      ) : (
        <small class="muted">
          Up to {MAX_NAME_LENGTH} characters. The whole room will see it. Leave it empty for a pirate name.
        </small>
      )}
    </label>
  );
}

/** Takes a seat: at once, unless the host asks for a name or a number. */
export function Arrival({ code, onSeated }: { code: string; onSeated: (token: string) => void }): VNode {
  const [asked, setAsked] = useState<ClassSettings | null>(null);
  const [unanswered] = useState(() => unansweredJoin(code));
  const action = useAction({ retry: true });
  const refusal = action.error instanceof ApiError ? action.error.error.code : null;
  const returning = refusal === "number_taken";

  /** `answers` are null until the form has been seen. The host may change the settings while it is open. */
  async function arrive(answers: NewStudentBody | null): Promise<void> {
    const { settings } = await api<ClassView>("GET", `api/classes/${code}`);
    // Another tab may have joined meanwhile.
    const held = tokenFor("student", code);
    if (held) return onSeated(held);
    const { locked, typedNames, askNumber } = settings;
    const sentBefore = unansweredJoin(code);
    const unasked =
      (typedNames && !(answers && asked?.typedNames)) || (askNumber && !(answers && asked?.askNumber));
    if (locked || typedNames || askNumber || asked) setAsked(settings);
    if (sentBefore || !(locked || unasked)) onSeated(await join(code, answers ?? sentBefore ?? {}));
  }
  useEffect(() => void action.run(() => arrive(null)), []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    void action.run(() =>
      arrive(asked && !asked.locked ? { ...typed, unlessNumberTaken: !returning } : null),
    );
  }

  if (refusal === "not_found") return <NoSuchClass code={code} />;
  if (!asked && !action.error) return <Joining />;
  const open = asked && !asked.locked;
  return (
    <Page title={`Join ${code}`}>
      <form
        class="card stack problem"
        onSubmit={submit}
        onInput={({ target }) =>
          returning && (target as HTMLInputElement).name === "number" && action.clear()
        }
      >
        <h1>Join class {code}</h1>
        {asked?.title && <b>{asked.title}</b>}
        {asked?.locked && (
          <>
            <p class="notice warn">The host has locked this class. Ask to be let in.</p>
            <p>
              <b>Had a seat already?</b> Ask the host for its code, and <a href={urlOf("join")}>type that</a>{" "}
              in place of the class's.
            </p>
          </>
        )}
        {open && asked.typedNames && <NameField initial={unanswered?.name} />}
        {open && asked.askNumber && <NumberField initial={unanswered?.number} />}
        {returning ? (
          <p class="notice" role="alert">
            <b>Welcome back.</b> That number has been in this class before. If it is yours, your results go on
            from where they were. If not, correct it.
          </p>
        ) : (
          <Trouble error={asked?.locked && refusal === "forbidden" ? null : action.error} />
        )}
        <button type="submit" class="primary large" aria-busy={action.busy}>
          {returning ? "Yes, that is my number" : open ? "Join" : "Try again"}
        </button>
      </form>
    </Page>
  );
}
