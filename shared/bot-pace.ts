/**
 * The pause before each of a bot's moves, in milliseconds. It is kept apart from the schemas, which the pages do not
 * load.
 */
export const BOT_PACE = { fastest: 100, usual: 1000, slowest: 10_000 };
