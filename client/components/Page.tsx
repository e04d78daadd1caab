import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { urlOf } from "../browser/navigation.ts";
import { offline, socketBlocked } from "../net/status.ts";
import logo from "./logo.svg";

interface FrameProps {
  /** For the browser's tab. The page supplies its own `h1`. */
  title?: string;
  /** Goes in the header, after the brand. */
  header?: ComponentChildren;
  /** `wide` uses the whole width. */
  class?: string;
  children: ComponentChildren;
}

function ConnectionNotice(): VNode {
  return (
    <div role="status">
      {socketBlocked.value ? (
        <p class="notice warn blocked">
          <b>The server answers, but its WebSocket does not get through.</b> A proxy or the network is
          blocking it, or the server is full. Still trying…
        </p>
      ) : (
        offline.value && <p class="offline">Offline. Reconnecting…</p>
      )}
    </div>
  );
}

/** The frame of every page: the header, the offline banner and `main`. */
export function Page({ title, header, class: variant = "", children }: FrameProps): VNode {
  useEffect(() => {
    document.title = title ? `${title} · Crowsnest` : "Crowsnest";
  }, [title]);
  return (
    <div class={`page ${variant}`}>
      <header class="header">
        <a class="brand" href={urlOf("")}>
          <img src={logo} alt="" />
          <span>Crowsnest</span>
        </a>
        {header}
      </header>
      <ConnectionNotice />
      <main>{children}</main>
    </div>
  );
}

/** A whole page that says why there is nothing to show. */
export function Problem({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Page title={title}>
      <div class="card stack problem">
        <h1>{title}</h1>
        <p>{children}</p>
        <p>
          <a href={urlOf("")}>Go to the home page</a>
        </p>
      </div>
    </Page>
  );
}
