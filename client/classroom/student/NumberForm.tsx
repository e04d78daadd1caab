import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../components/action.ts";
import type { ClassSession } from "../class-session.ts";
import { Trouble } from "../Trouble.tsx";

export function NumberField({ initial }: { initial?: string }): VNode {
  return (
    <label class="field">
      <span>Student number</span>
      <input name="number" required defaultValue={initial} autocomplete="off" autocapitalize="none" />
      <small class="muted">Only you and the host see it.</small>
    </label>
  );
}

/** Gives the host a number, or corrects the one that they have. */
export function NumberForm({ session }: { session: ClassSession }): VNode {
  const action = useAction();
  const [saved, setSaved] = useState(false);
  const current = session.seat.value?.number;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const number = new FormData(event.currentTarget as HTMLFormElement).get("number");
    void action.run(() => session.call("PATCH", "/me", { number }).then(() => setSaved(true)));
  }
  return (
    <form class="stack" onSubmit={submit} onInput={() => setSaved(false)}>
      <NumberField key={current} initial={current} />
      <Trouble error={action.error} />
      <button type="submit" class={current ? undefined : "primary"}>
        <span aria-live="polite">{saved ? "Saved" : current ? "Change my number" : "Send to the host"}</span>
      </button>
    </form>
  );
}
