// Apart from the schemas, which the pages do not load.

export const MAX_NAME_LENGTH = 24;
export const DEFAULT_VOTE_SECONDS = 15;
