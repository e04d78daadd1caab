/** The two folders that an import joins, where its paths part. `a/*` is the files directly in `a`. */
function foldersJoined({ file, target }) {
  const [from, to] = [file, target].map((path) => path.split("/").with(-1, "*"));
  const depth = from.findIndex((name, index) => name !== to[index]);
  return depth === -1 ? undefined : [from, to].map((parts) => parts.slice(0, depth + 1).join("/"));
}

/** The shortest way along `edges`, if there is one. */
function wayBetween(start, end, edges) {
  const ways = new Map([[start, []]]);
  for (const [folder, way] of ways) {
    for (const edge of edges)
      if (edge.from === folder && !ways.has(edge.to)) ways.set(edge.to, [...way, edge]);
  }
  return ways.get(end);
}

/** Each cycle is told with one import for each of its steps, starting at the step that the fewest imports make. */
export function folderCycles(imports) {
  const byFolders = new Map();
  for (const each of imports) {
    const [from, to] = (each.target && foldersJoined(each)) ?? [];
    if (!from) continue;
    const key = `${from} ${to}`;
    if (!byFolders.has(key)) byFolders.set(key, { ...each, from, to, count: 0 });
    byFolders.get(key).count++;
  }

  const edges = [...byFolders.values()].sort((a, b) => a.count - b.count);
  const cycles = [];
  while (edges.length > 0) {
    const edge = edges.shift();
    const back = wayBetween(edge.to, edge.from, edges);
    if (!back) continue;
    const steps = [edge, ...back];
    const circle = [edge.from, ...steps.map(({ to }) => to)].join(" -> ");
    const examples = steps.map(({ file, line, target }) => `\n    ${file}:${line} imports ${target}`);
    cycles.push({ ...edge, rule: "folder-cycle", message: circle + examples.join("") });
  }
  return cycles;
}
