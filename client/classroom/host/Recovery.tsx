import type { VNode } from "preact";
import { urlOf } from "../../browser/navigation.ts";
import { Page } from "../../components/Page.tsx";
import { serverInfo } from "../../net/api.ts";
import { claimHost, KeyForm } from "../instructor.tsx";
import { Act } from "./parts.tsx";

/** For a browser that lacks the class's token. An instructor can have a new one. */
export function Recovery({ code, onToken }: { code: string; onToken: (token: string) => void }): VNode {
  const info = serverInfo();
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
        {info?.instructor === false &&
          (info.instructorKeyRequired ? (
            <KeyForm />
          ) : (
            <p>
              If it is lost, open Crowsnest on the server's own machine, at <code>localhost</code>, to get it
              back.
            </p>
          ))}
        <a href={urlOf(`join/${code}`)}>Join as a student instead</a>
      </div>
    </Page>
  );
}
