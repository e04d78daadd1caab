export function saveFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
