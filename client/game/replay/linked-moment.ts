/** The `seq` that the page's address names with `?at=`. */
export function linkedMoment(): number | null {
  const at = new URLSearchParams(location.search).get("at") ?? "";
  return /^\d+$/.test(at) ? Number(at) : null;
}
