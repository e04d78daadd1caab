import "../classroom.css";
import "./student.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageProps } from "../../browser/navigation.ts";
import { Page } from "../../components/Page.tsx";
import { claimToken, offeredToken, saveToken, tokenFor } from "../../net/tokens.ts";
import { CodeForm } from "../CodeForm.tsx";
import { tidyCode } from "../code.ts";
import { Arrival } from "./Arrival.tsx";
import { ReachTest } from "./ReachTest.tsx";
import { Seated } from "./Seated.tsx";
import { WhichSeat } from "./WhichSeat.tsx";

function Left({ onJoin }: { onJoin: () => void }): VNode {
  return (
    <Page title="Seat left">
      <div class="card stack problem">
        <h1>You have left the seat</h1>
        <button type="button" class="primary large" onClick={onJoin}>
          Join as the next student
        </button>
      </div>
    </Page>
  );
}

/** A removed student's token is kept until they ask to join again, so that a reload does not bring them back. */
function InClass({ code }: { code: string }): VNode {
  const [linked, setLinked] = useState(offeredToken);
  const [token, setToken] = useState(() => tokenFor("student", code) ?? claimToken("student", code));
  const [left, setLeft] = useState(false);
  function choose(chosen: string): void {
    claimToken("student", code);
    saveToken("student", code, chosen);
    setLinked(null);
    setToken(chosen);
  }
  function forget(): void {
    if (tokenFor("student", code) === token) saveToken("student", code, null);
    setToken(tokenFor("student", code));
  }
  if (token && linked && linked !== token)
    return <WhichSeat code={code} tokens={[token, linked]} onChoose={choose} />;
  if (left) return <Left onJoin={() => setLeft(false)} />;
  if (!token) return <Arrival code={code} onSeated={choose} />;
  const leave = (): void => {
    choose(token);
    forget();
    setLeft(true);
  };
  return <Seated key={token} code={code} token={token} onRejoin={forget} onLeave={leave} />;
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
