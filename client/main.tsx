import "./styles/base.css";
import "./styles/controls.css";
import { type ComponentType, render, type VNode } from "preact";
import { lazy } from "./components/lazy.tsx";
import { Problem } from "./components/Page.tsx";
import { type PageProps, path } from "./navigation.ts";
import "./net/tokens.ts";

/** By the first part of the path. Each page's code loads only where it is used. */
const PAGES = new Map<string, ComponentType<PageProps>>([
  ["", lazy(() => import("./pages/home.tsx"))],
  ["class", lazy(() => import("./pages/projector.tsx"))],
  ["host", lazy(() => import("./pages/host.tsx"))],
  ["join", lazy(() => import("./pages/student.tsx"))],
  ["editor", lazy(() => import("./pages/editor.tsx"))],
  ["play", lazy(() => import("./pages/play.tsx"))],
  ["watch", lazy(() => import("./pages/watch.tsx"))],
]);

function App(): VNode {
  const [name = "", id = ""] = path.value.split("/");
  const Current = PAGES.get(name);
  if (!Current) return <Problem title="No such page">Check the address for a slip.</Problem>;
  return <Current key={path.value} id={id} />;
}

render(<App />, document.getElementById("app") as HTMLElement);
