import type { VNode } from "preact";
import { useAction } from "../../components/action.ts";
import type { ClassSession } from "../class-session.ts";
import { Trouble } from "../Trouble.tsx";

export function NumberField(): VNode {
  return (
    <label class="field">
      <span>Student number</span>
      <input name="number" required maxLength={32} autocomplete="off" autocapitalize="none" />
      <small class="muted">Only the host sees it.</small>
    </label>
  );
}

/** For a student who was already in when the host began to ask. */
export function NumberForm({ session }: { session: ClassSession }): VNode {
  const action = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const number = new FormData(event.currentTarget as HTMLFormElement).get("number");
    void action.run(() => session.call("PATCH", "/me", { number }));
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <NumberField />
      <Trouble error={action.error} />
      <button type="submit" class="primary">
        Send to the host
      </button>
    </form>
  );
}
