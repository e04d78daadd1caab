import type { VNode } from "preact";
import { navigate } from "../browser/navigation.ts";
import { useAction } from "../components/action.ts";
import { ApiError, api } from "../net/api.ts";
import { CODE_LENGTH, tidyCode } from "./code.ts";
import { Trouble } from "./Trouble.tsx";

/** The class is looked up first, so that a slip is mended here and not on an error page. */
async function goToClass(typed: string): Promise<void> {
  const code = tidyCode(typed);
  if (code.length !== CODE_LENGTH) throw new Error(`A class code has ${CODE_LENGTH} letters and digits.`);
  await api("GET", `api/classes/${code}`).catch((error: unknown) => {
    const unknown = error instanceof ApiError && error.status === 404;
    throw unknown ? new Error(`No class has the code ${code}. Check it against the projector.`) : error;
  });
  navigate(`join/${code}`);
}

export function CodeForm(): VNode {
  const action = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    void action.run(() => goToClass(typed));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="inline-form">
        <label class="field">
          <span>Class code</span>
          <input
            class="code-input"
            name="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
          />
        </label>
        <button type="submit" class="primary">
          Join
        </button>
      </div>
      <Trouble error={action.error} />
    </form>
  );
}
