// A module hook that swaps the server's uses of dist, so that the server itself holds no code for development.
const urlOf = (path) => new URL(`../../${path}`, import.meta.url).href;

const SWAPS = new Map([
  [urlOf("dist/server/workers/tasks.js"), urlOf("server/workers/tasks.ts")],
  [urlOf("dist/server/log/sqlite/thread.js"), urlOf("server/log/sqlite/thread.ts")],
  [urlOf("server/http/pages.ts"), urlOf("scripts/dev/pages.ts")],
]);

export function resolve(specifier, context, next) {
  const swap = SWAPS.get(URL.parse(specifier, context.parentURL)?.href);
  // A stand-in may import what it stands in for.
  return next(swap && swap !== context.parentURL ? swap : specifier, context);
}
