import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../browser/navigation.ts";
import { Alert } from "../../components/Alert.tsx";
import { Page } from "../../components/Page.tsx";
import { api } from "../../net/api.ts";
import { subscribe } from "../../net/connection.ts";
import { useRequest } from "../../net/request.ts";
import { socketBlocked } from "../../net/status.ts";

/** The phone's side of "scan to test". It tries the socket as a student's page would, tells the host, and takes no seat. */
export function ReachTest({ code }: { code: string }): VNode {
  const [opened, setOpened] = useState(false);
  useEffect(() => subscribe({ opened: () => setOpened(true), received: () => {} }), []);
  const blocked = !opened && socketBlocked.value;
  const { value, fresh, error } = useRequest(opened || blocked ? `${blocked}` : null, () =>
    api<{ counted: boolean }>("POST", `api/classes/${code}/reached`, { body: { socketBlocked: blocked } }),
  );
  const counted = fresh ? value?.counted : undefined;
  return (
    <Page title="Connection test">
      <div class="card stack problem">
        <h1>Connection test</h1>
        <div role="status">
          {!fresh && <p class="muted">Testing…</p>}
          {counted && blocked && (
            <p class="notice bad">This phone could not take part. The host's page says what to try.</p>
          )}
          {counted && opened && (
            <p class="notice good">This phone got through. Others on the same network will too.</p>
          )}
          {counted === false && (
            <p class="notice warn">
              This is the server's own machine, so it proves nothing. Scan with a phone.
            </p>
          )}
        </div>
        <Alert text={error ?? undefined} />
        <a href={urlOf(`join/${code}`)}>Join the class as a student</a>
      </div>
    </Page>
  );
}
