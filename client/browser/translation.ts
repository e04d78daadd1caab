// A browser that translates a page swaps its text nodes for others, and Preact would go on writing to the old ones.
// So an element whose text has changed gets Preact's own nodes back, which the browser then translates afresh.

import { options, type VNode } from "preact";

/** Preact's private fields, under the short names that its add-ons rely on. */
interface Rendered {
  type: unknown;
  /** Of a text node, the text. */
  props: unknown;
  /** The parent. */
  __: Rendered | null;
  /** The children. */
  __k: (Rendered | null)[] | null;
  __e: ChildNode | null;
}

/** These hold boards, files, codes and the console. */
const VERBATIM = new Set<unknown>(["pre", "code", "kbd", "textarea"]);

const lastText = new WeakMap<Node, string>();
const touched = new Map<ChildNode, Rendered>();

/** The texts and elements directly inside, through any components. */
function partsOf(parent: Rendered): Rendered[] {
  return (parent.__k ?? []).flatMap((child) =>
    child && typeof child.type === "function" ? partsOf(child) : (child ?? []),
  );
}

function reclaim(rendered: Rendered, element: ChildNode): void {
  const parts = partsOf(rendered);
  const text = parts.some(({ type }) => !type)
    ? parts.map((part) => (part.type ? "\n" : part.props)).join("")
    : "";
  if (text === (lastText.get(element) ?? "")) return;
  lastText.set(element, text);
  const own = new Set(parts.map((part) => part.__e));
  for (const node of [...element.childNodes]) if (!own.has(node)) node.remove();
  let place: ChildNode | null = element.firstChild;
  for (const { type, props, __e: node } of parts) {
    if (!node) continue;
    if (!type && node.nodeValue !== `${props}`) node.nodeValue = `${props}`;
    if (node === place) place = node.nextSibling;
    else element.insertBefore(node, place);
  }
}

function reclaimAll(): void {
  for (const [element, rendered] of touched) if (element.isConnected) reclaim(rendered, element);
  touched.clear();
}

const { vnode: onCreated, diffed: onDiffed } = options;

options.vnode = (vnode: VNode): void => {
  const props: Record<string, unknown> = vnode.props;
  if (VERBATIM.has(vnode.type)) props.translate = false;
  // Without a value of its own, an option would send its translation.
  if (vnode.type === "option") props.value ??= props.children;
  onCreated?.(vnode);
};

options.diffed = (vnode: VNode): void => {
  let rendered = vnode as unknown as Rendered | null;
  while (rendered && typeof rendered.type !== "string") rendered = rendered.__;
  if (rendered?.__e) {
    if (touched.size === 0) queueMicrotask(reclaimAll);
    touched.set(rendered.__e, rendered);
  }
  // Preact leaves out a value that is the same as the text.
  const option = rendered?.__e;
  if (option instanceof HTMLOptionElement && !option.hasAttribute("value"))
    option.setAttribute("value", option.value);
  onDiffed?.(vnode);
};
