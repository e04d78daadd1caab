import type { VNode } from "preact";
import { urlOf } from "../browser/navigation.ts";
import { Page, Problem } from "../components/Page.tsx";

export function NoSuchClass({ code }: { code: string }): VNode {
  return (
    <Problem title="No such class">
      No class has the code <code>{code}</code>. It has been deleted, or the code has a slip in it.{" "}
      <a href={urlOf("join")}>Type a code.</a>
    </Problem>
  );
}

export function Joining(): VNode {
  return (
    <Page title="Joining">
      <h1 class="visually-hidden">Joining</h1>
      <p class="muted problem" role="status">
        Joining the class…
      </p>
    </Page>
  );
}
