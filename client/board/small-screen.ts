import { signal } from "@preact/signals";

// Absent where a game's words are loaded outside a browser.
const query = globalThis.matchMedia?.("(max-width: 40rem), (max-height: 30rem)");

/** Whether this is a phone, upright or on its side. */
export const smallScreen = signal(query?.matches ?? false);

query?.addEventListener("change", () => {
  smallScreen.value = query.matches;
});
