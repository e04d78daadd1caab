// No schema is imported here, so that the pages can use this without loading zod.

export const MAX_MAP_BYTES = 512 * 1024;
export const MAX_MAP_SIDE = 200;

/** A map problem's message without its leading place, for showing the place in another way. */
export function causeOf(message: string): string {
  return message.replace(/^Line [^:]*: /, "");
}
