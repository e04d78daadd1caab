import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import type { ServerInfo } from "../../shared/http.ts";
import { api } from "../net/api.ts";
import { reloadIfOutdated } from "../net/build.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let started = false;
  async function start(): Promise<void> {
    started = true;
    try {
      loaded.value = (await load()).default;
    } catch {
      loaded.value = "failed";
      // A new build has other file names, which only a reload can learn.
      api<ServerInfo>("GET", "api/server").then(
        ({ build }) => reloadIfOutdated(build),
        () => {},
      );
    }
  }
  return function Lazy(props: Props): VNode | null {
    if (!started) void start();
    const Loaded = loaded.value;
    if (Loaded !== "failed") return Loaded && <Loaded {...props} />;
    return (
      <p class="notice bad" role="alert">
        This part of the page could not be loaded.{" "}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  };
}
