import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../shared/http.ts";
import { api } from "../net/api.ts";
import { reloadIfOutdated } from "../net/build.ts";
import { untilReachable } from "../net/reach.ts";
import { offline, socketBlocked } from "../net/status.ts";

/** Time for moves that waited through the outage to be sent. */
const RELOAD_AFTER_MS = 1_000;

/** A browser does not retry a script that failed to load, so after an outage the whole page is reloaded. */
function NotLoaded(): VNode {
  const [outlasted, setOutlasted] = useState(false);
  useEffect(() => {
    api<ServerInfo>("GET", "api/server").then(
      // A new build has other file names, which only a reload can learn.
      ({ build }) => reloadIfOutdated(build),
      () => untilReachable().then(() => setOutlasted(true)),
    );
  }, []);
  const due = outlasted && !offline.value;
  useEffect(() => {
    const timer = due ? setTimeout(() => location.reload(), RELOAD_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [due]);
  return (
    <p class="notice bad" role="alert">
      This part of the page could not be loaded.{" "}
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}

/** A component whose code is fetched when it is first shown, or if the page is offline then, once it is back. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let started = false;
  async function start(): Promise<void> {
    started = true;
    loaded.value = await load().then(
      (module) => module.default,
      () => "failed" as const,
    );
  }
  return function Lazy(props: Props): VNode | null {
    if (!started && offline.value && !socketBlocked.value)
      return <p class="muted">Waiting for the connection…</p>;
    if (!started) void start();
    const Loaded = loaded.value;
    return Loaded === "failed" ? <NotLoaded /> : Loaded && <Loaded {...props} />;
  };
}
