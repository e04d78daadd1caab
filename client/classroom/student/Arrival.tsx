import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../shared/class-limits.ts";
import type { ClassSettings, ClassView, NewStudent, NewStudentBody } from "../../../shared/classroom.ts";
import { useAction } from "../../components/action.ts";
import { Page } from "../../components/Page.tsx";
import { ApiError, api } from "../../net/api.ts";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { Trouble } from "../Trouble.tsx";
import { NumberField } from "./NumberForm.tsx";

/** Takes a seat: at once, unless the host asks for a name or a number. */
export function Arrival({ code, onSeated }: { code: string; onSeated: (token: string) => void }): VNode {
  const [asked, setAsked] = useState<ClassSettings | null>(null);
  const action = useAction();

  /** The settings are read each time, since the host may change them while the form is open. */
  async function join(answers: NewStudentBody): Promise<void> {
    const { settings } = await api<ClassView>("GET", `api/classes/${code}`);
    const unasked = (settings.typedNames && !asked?.typedNames) || (settings.askNumber && !asked?.askNumber);
    if (settings.typedNames || settings.askNumber || asked) setAsked(settings);
    if (unasked) return;
    onSeated((await api<NewStudent>("POST", `api/classes/${code}/students`, { body: answers })).token);
  }
  useEffect(() => void action.run(() => join({})), []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const answers = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    void action.run(() => join(answers));
  }

  if (action.error instanceof ApiError && action.error.status === 404) return <NoSuchClass code={code} />;
  if (!asked && !action.error) return <Joining />;
  return (
    <Page title={`Join ${code}`}>
      <form class="card stack problem" onSubmit={submit}>
        <h1>Join class {code}</h1>
        {asked?.typedNames && (
          <label class="field">
            <span>Your name</span>
            <input name="name" maxLength={MAX_NAME_LENGTH} autocomplete="nickname" />
            <small class="muted">The whole room will see it. Leave it empty for a pirate name.</small>
          </label>
        )}
        {asked?.askNumber && <NumberField />}
        <Trouble error={action.error} />
        <button type="submit" class="primary large">
          {asked ? "Join" : "Try again"}
        </button>
      </form>
    </Page>
  );
}
