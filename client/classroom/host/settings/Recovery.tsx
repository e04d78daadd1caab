import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../../browser/navigation.ts";
import { useAction } from "../../../components/action.ts";
import { Page } from "../../../components/Page.tsx";
import { ApiError, api, serverInfo } from "../../../net/api.ts";
import { Joining, NoSuchClass } from "../../Absent.tsx";
import { claimHost, KeyForm } from "../../instructor.tsx";
import { Act } from "../parts/parts.tsx";

/** For a browser that lacks the class's token. An instructor can have a new one. */
export function Recovery({ code, onToken }: { code: string; onToken: (token: string) => void }): VNode {
  const info = serverInfo();
  const lookUp = useAction({ retry: true });
  const [exists, setExists] = useState(false);
  useEffect(() => void lookUp.run(() => api("GET", `api/classes/${code}`).then(() => setExists(true))), []);
  if (lookUp.error instanceof ApiError && lookUp.error.status === 404) return <NoSuchClass code={code} />;
  if (!exists && !lookUp.error) return <Joining />;
  return (
    <Page title="Host link needed">
      <div class="card stack problem">
        <h1>This page needs the host link</h1>
        <p>
          This browser does not hold the one for class <code>{code}</code>. On the device that does, choose
          “Host from another device”.
        </p>
        {info?.instructor && (
          <Act class="primary" run={async () => onToken((await claimHost(code)).token)}>
            Get the host link back
          </Act>
        )}
        {info?.instructor === false && <KeyForm />}
        <a href={urlOf(`join/${code}`)}>Join as a student instead</a>
      </div>
    </Page>
  );
}
