import "./console.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRecentPast } from "../session/recent-past.ts";
import type { GameFeed } from "../session/session.ts";
import { consoleText } from "./console-text.ts";

/** A terminal whose lines wrap, but for those of up to `columns`. It follows the end unless the reader has scrolled up. */
export function Console({ columns, children }: { columns: number; children: ComponentChildren }): VNode {
  const pane = useRef<HTMLElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  function follow(): void {
    if (!following.current || !pane.current) return;
    pane.current.scrollTo({ top: pane.current.scrollHeight });
    lastTop.current = pane.current.scrollTop;
  }
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);

  return (
    <section
      ref={pane}
      class="console"
      aria-label="Console output"
      data-keys
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard
      tabIndex={0}
      style={{ "--columns": columns }}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // The event comes a frame late, when the end may have moved on. Only going up is the reader's doing.
        if (scrollHeight - scrollTop - clientHeight < 24) following.current = true;
        else if (scrollTop < lastTop.current) following.current = false;
        lastTop.current = scrollTop;
      }}
    >
      {children}
    </section>
  );
}

/** What the assignment's program would print. */
export function ConsolePane({ feed }: { feed: GameFeed }): VNode {
  useRecentPast(feed);
  const view = feed.shown.value;
  const { cut, blocks } = view ? consoleText(feed.history, view) : { cut: false, blocks: [] };
  return (
    <Console columns={view?.board[0]?.length ?? 0}>
      {cut && <p>Earlier lines are in the transcript.</p>}
      {blocks.map(({ seq, entry, text }) => (
        <pre key={seq}>
          {entry !== undefined && <b>{`${entry}\n`}</b>}
          {text}
        </pre>
      ))}
    </Console>
  );
}
