import { storedForTab } from "../browser/storage.ts";

const pageBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** Reloads once for each change, so that a stale cache or servers of mixed builds cannot cause a loop. */
export function reloadIfOutdated(serverBuild: string): void {
  if (!pageBuild || serverBuild === pageBuild) return;
  const change = `${pageBuild}>${serverBuild}`;
  // The history entry remembers too, for browsers that refuse storage.
  if (storedForTab.get(`reloaded:${change}`) || history.state?.reloaded === change) return;
  storedForTab.set(`reloaded:${change}`, "yes");
  history.replaceState({ reloaded: change }, "", location.href);
  location.reload();
}
