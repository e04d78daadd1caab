import type { VNode } from "preact";
import { Page } from "../components/Page.tsx";

export default function Home(): VNode {
  return (
    <Page>
      <h1>Crowsnest</h1>
    </Page>
  );
}
