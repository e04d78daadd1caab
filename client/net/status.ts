import { signal } from "@preact/signals";

/** True from the loss of the page's socket until it is back. Apart from the socket, which not every page loads. */
export const offline = signal(false);

/** True while the server answers over HTTP and yet the socket will not open. */
export const socketBlocked = signal(false);
