import type { VNode } from "preact";
import type { ClassAccess } from "../../shared/classroom.ts";
import { useAction } from "../components/action.ts";
import { api, signIn } from "../net/api.ts";
import { saveToken, tokenFor } from "../net/tokens.ts";
import { Trouble } from "./Trouble.tsx";

/** Starts a class or, given a code, asks for a new host's token to it. Either way this browser keeps the token. */
export async function claimHost(code?: string): Promise<ClassAccess> {
  const access = await api<ClassAccess>("POST", code ? `api/classes/${code}/host-token` : "api/classes", {
    body: {},
    token: tokenFor("instructor"),
  });
  saveToken("host", access.code, access.token);
  return access;
}

export function KeyForm(): VNode {
  const action = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const key = String(new FormData(event.currentTarget as HTMLFormElement).get("key"));
    void action.run(() => signIn(key.trim()));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="inline-form">
        <label class="field">
          <span>Instructor key</span>
          <input name="key" type="password" required autocomplete="current-password" />
        </label>
        <button type="submit">Sign in</button>
      </div>
      <Trouble error={action.error} />
    </form>
  );
}
