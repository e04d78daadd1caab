import { LAYERS, ONLY_IMPORTED_BY } from "./layers.ts";

const TABLE = "scripts/structure/layers.ts";

function placeOf(file) {
  const [side, ...rest] = file.split("/");
  const name = rest.length > 1 ? rest[0] : ".";
  const row = LAYERS[side]?.findIndex((names) => names.includes(name));
  return { side, row, folder: name === "." ? side : `${side}/${name}` };
}

export function unlistedFolders(files) {
  const unlisted = files.filter((file) => placeOf(file).row === -1 && !file.endsWith("/tsconfig.json"));
  const oneFileEach = new Map(unlisted.map((file) => [placeOf(file).folder, file]));
  return Array.from(oneFileEach, ([folder, file]) => ({
    file,
    line: 1,
    rule: "unlisted-folder",
    message: `${folder} has no layer. List it in ${TABLE}.`,
  }));
}

function objection({ file, target }) {
  if (!target) return "This import cannot be checked. Give its path as a plain string.";
  const [from, to] = [placeOf(file), placeOf(target)];
  for (const [closed, allowed] of Object.entries(ONLY_IMPORTED_BY)) {
    const mayImport = [closed, ...allowed].some((folder) => file.startsWith(`${folder}/`));
    if (target.startsWith(`${closed}/`) && !mayImport)
      return `Only ${allowed.join(", ")} may import ${closed}.`;
  }
  if (to.side === "shared" || from.folder === to.folder) return undefined;
  if (from.side !== to.side) return `${from.side} may not import from ${to.side}.`;
  if (from.row === -1 || to.row === -1) return undefined;
  if (to.row > from.row) return undefined;
  const where = to.row === from.row ? "beside" : "above";
  return `${from.folder} may not import ${to.folder}, which is ${where} it in ${TABLE}.`;
}

export function layerBreaches(imports) {
  return imports
    .map((each) => ({ ...each, rule: "layering", message: objection(each) }))
    .filter(({ message }) => message);
}
