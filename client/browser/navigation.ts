import { signal } from "@preact/signals";

/** The product's root, with any proxy's prefix. Every URL is made from it. */
const ROOT = new URL(".", document.baseURI);
// A relative base would shift as pages of different depth replace each other.
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** `path` has no leading slash: `watch/abc`, `api/maps`. */
export function urlOf(path: string): string {
  return new URL(path, ROOT).href;
}

function currentPath(): string {
  return location.pathname.slice(ROOT.pathname.length);
}

export const path = signal(currentPath());

/** Changes the page without loading the document again, so the socket and full screen survive. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(to));
  path.value = currentPath();
  if (!replace) scrollTo(0, 0);
}

addEventListener("popstate", () => {
  path.value = currentPath();
});

/** What a page's default export receives: the part of the path after its name, or "". */
export interface PageProps {
  id: string;
}
