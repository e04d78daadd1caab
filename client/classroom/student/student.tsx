import "../classroom.css";
import "./student.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageProps } from "../../browser/navigation.ts";
import { Page } from "../../components/Page.tsx";
import { claimToken, rejectToken, tokenFor } from "../../net/tokens.ts";
import { CodeForm } from "../CodeForm.tsx";
import { tidyCode } from "../code.ts";
import { Arrival } from "./Arrival.tsx";
import { ReachTest } from "./ReachTest.tsx";
import { Seated } from "./Seated.tsx";

/** A removed student's token is kept until they ask to join again, so that a reload does not bring them back. */
function InClass({ code }: { code: string }): VNode {
  const [token, setToken] = useState(() => claimToken("student", code));
  if (!token) return <Arrival code={code} onSeated={setToken} />;
  const rejoin = (): void => {
    rejectToken("student", code, token);
    setToken(tokenFor("student", code));
  };
  return <Seated code={code} token={token} onRejoin={rejoin} />;
}

export default function Student({ id }: PageProps): VNode {
  const code = tidyCode(id);
  if (code && new URLSearchParams(location.search).has("test")) return <ReachTest code={code} />;
  if (code) return <InClass code={code} />;
  return (
    <Page title="Join a class">
      <div class="card stack problem">
        <h1>Join a class</h1>
        <p class="muted">Type the code that is on the projector.</p>
        <CodeForm />
      </div>
    </Page>
  );
}
