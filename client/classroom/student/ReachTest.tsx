import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../browser/navigation.ts";
import { useAction } from "../../components/action.ts";
import { Page } from "../../components/Page.tsx";
import { api } from "../../net/api.ts";
import { Trouble } from "../Trouble.tsx";

/** The phone's side of "scan to test". It tells the host, and takes no seat. */
export function ReachTest({ code }: { code: string }): VNode {
  const [counted, setCounted] = useState<boolean | null>(null);
  const action = useAction();
  const report = async (): Promise<void> =>
    setCounted((await api<{ counted: boolean }>("POST", `api/classes/${code}/reached`)).counted);
  useEffect(() => void action.run(report), []);
  return (
    <Page title="Connection test">
      <div class="card stack problem">
        <h1>Connection test</h1>
        <div role="status">
          {counted && <p class="notice good">This phone got through. Others on the same network will too.</p>}
          {counted === false && (
            <p class="notice warn">
              This is the server's own machine, so it proves nothing. Scan with a phone.
            </p>
          )}
        </div>
        <Trouble error={action.error} />
        <a href={urlOf(`join/${code}`)}>Join the class as a student</a>
      </div>
    </Page>
  );
}
