import "./styles/base.css";
import "./styles/controls.css";
import "./browser/stray-taps.ts";
import "./browser/translation.ts";
import { type ComponentType, render, type VNode } from "preact";
import { type PageProps, path } from "./browser/navigation.ts";
import { lazy } from "./components/lazy.tsx";
import { Problem } from "./components/Page.tsx";
import { signInByLink } from "./net/api.ts";

/** By the first part of the path. Each page's code loads only where it is used. */
const PAGES = new Map<string, ComponentType<PageProps>>([
  ["", lazy(() => import("./pages/home.tsx"))],
  ["class", lazy(() => import("./classroom/projector/projector.tsx"))],
  ["host", lazy(() => import("./classroom/host/host.tsx"))],
  ["join", lazy(() => import("./classroom/student/student.tsx"))],
  ["editor", lazy(() => import("./editor/editor.tsx"))],
  ["check", lazy(() => import("./pages/check.tsx"))],
  ["play", lazy(() => import("./pages/play.tsx"))],
  ["embed", lazy(() => import("./pages/embed.tsx"))],
  ["watch", lazy(() => import("./pages/watch.tsx"))],
]);

function App(): VNode {
  const [name = "", id = ""] = path.value.split("/");
  const Current = PAGES.get(name);
  if (!Current) return <Problem title="No such page">Check the address for a slip.</Problem>;
  return <Current key={path.value} id={id} />;
}

void signInByLink().then(() => render(<App />, document.getElementById("app") as HTMLElement));
