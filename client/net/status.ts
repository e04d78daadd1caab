import { signal } from "@preact/signals";

/**
 * True from the loss of the page's socket until it is back. It has a file of its own, because not every page loads the
 * socket's code.
 */
export const offline = signal(false);

/** True while the server answers over HTTP and yet the socket will not open. */
export const socketBlocked = signal(false);
