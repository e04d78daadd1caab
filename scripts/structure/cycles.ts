/** The two folders that an import joins, where its paths part. `a/*` is the files directly in `a`. */
function foldersJoined({ file, target }) {
  const [from, to] = [file, target].map((path) => path.split("/").with(-1, "*"));
  const depth = from.findIndex((name, index) => name !== to[index]);
  return depth === -1 ? undefined : [from, to].map((parts) => parts.slice(0, depth + 1).join("/"));
}

/** Files in two folders cannot be in a circle unless their folders are. */
function filesJoined(each) {
  return foldersJoined(each) ? undefined : [each.file, each.target];
}

/** The shortest way along `edges`, if there is one. */
function wayBetween(start, end, edges) {
  const ways = new Map([[start, []]]);
  for (const [place, way] of ways) {
    for (const edge of edges)
      if (edge.from === place && !ways.has(edge.to)) ways.set(edge.to, [...way, edge]);
  }
  return ways.get(end);
}

/** Each cycle is told with one import for each of its steps, starting at the step that the fewest imports make. */
function cyclesOf(imports, joined, rule) {
  const byEnds = new Map();
  for (const each of imports) {
    const [from, to] = (each.target && joined(each)) ?? [];
    if (!from) continue;
    const key = `${from} ${to}`;
    if (!byEnds.has(key)) byEnds.set(key, { ...each, from, to, count: 0 });
    byEnds.get(key).count++;
  }

  const edges = [...byEnds.values()].sort((a, b) => a.count - b.count);
  const found = [];
  while (edges.length > 0) {
    const edge = edges.shift();
    const back = wayBetween(edge.to, edge.from, edges);
    if (!back) continue;
    const steps = [edge, ...back];
    const circle = [edge.from, ...steps.map(({ to }) => to)].join(" -> ");
    const examples = steps.map(({ file, line, target }) => `\n    ${file}:${line} imports ${target}`);
    found.push({ ...edge, rule, message: circle + examples.join("") });
  }
  return found;
}

export function cycles(imports) {
  return [
    ...cyclesOf(imports, foldersJoined, "folder-cycle"),
    ...cyclesOf(imports, filesJoined, "file-cycle"),
  ];
}
