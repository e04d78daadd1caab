import type { VNode } from "preact";
import type { ClassAccess } from "../../shared/class-http.ts";
import { navigate, urlOf } from "../browser/navigation.ts";
import { useAction } from "../components/action.ts";
import { api, linkRefused, signIn } from "../net/api.ts";
import { forgetTeaching, lastHostedClass, saveToken, tokenFor } from "../net/tokens.ts";
import { Trouble } from "./Trouble.tsx";

const OLD_LINK = new Error("The key in that link is not this server's. Use the link that it printed last.");

/** Starts a class or, given a code, asks for a new host's token to it. Either way this browser keeps the token. */
export async function claimHost(code?: string): Promise<ClassAccess> {
  const access = await api<ClassAccess>("POST", code ? `api/classes/${code}/host-token` : "api/classes", {
    body: {},
    token: tokenFor("instructor"),
  });
  saveToken("host", access.code, access.token);
  return access;
}

/** Goes to the host's page of a class, or of a new one if there is no code. */
export async function openHostPage(code?: string): Promise<void> {
  const held = code && tokenFor("host", code);
  navigate(`host/${held ? code : (await claimHost(code)).code}`);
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
      <small class="muted">
        Open the sign-in link that the server printed when it started, or type the key that it was given.
      </small>
      <Trouble error={action.error ?? (linkRefused.value ? OLD_LINK : null)} />
    </form>
  );
}

/** What the home page offers a browser that is not signed in. */
export function WithoutKey({ mayStart }: { mayStart: boolean }): VNode {
  const action = useAction();
  const last = lastHostedClass();
  const back = last && (
    <a href={urlOf(`host/${last}`)}>
      Back to class <code>{last}</code>
    </a>
  );
  if (!mayStart) {
    return (
      <>
        {back}
        <KeyForm />
      </>
    );
  }
  return (
    <>
      <button type="button" class="primary large" onClick={() => action.run(() => openHostPage())}>
        Start a class
      </button>
      <Trouble error={action.error} />
      {back}
      <details open={linkRefused.value}>
        <summary>Sign in for earlier classes and your own maps</summary>
        <KeyForm />
      </details>
    </>
  );
}

export function SignOut(): VNode | null {
  if (!tokenFor("instructor") && !lastHostedClass()) return null;
  function signOut(): void {
    forgetTeaching();
    location.reload();
  }
  return (
    <button type="button" class="small quiet" onClick={signOut}>
      Sign out of this browser
    </button>
  );
}
