import { signal } from "@preact/signals";

const query = matchMedia("(max-width: 40rem), (max-height: 30rem)");

/** Whether this is a phone, upright or on its side. */
export const smallScreen = signal(query.matches);

query.addEventListener("change", () => {
  smallScreen.value = query.matches;
});
