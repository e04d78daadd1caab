import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Dark on white in either theme, which is what cameras read best. As wide as its parent. */
export function QrCode({ url }: { url: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: modules.join("") };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${url}`}>
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} fill="#0a1c2e" shape-rendering="crispEdges" />
    </svg>
  );
}
