// These are kept apart from the schemas, so that the pages can use them without loading zod.

export const MAX_NAME_LENGTH = 40;
/** What a request may hold: a longer name than fits is kept for the host to shorten. */
export const MAX_TYPED_LENGTH = 200;
export const MAX_NUMBER_LENGTH = 32;
export const CLASS_CODE_LENGTH = 6;
/** A seat's code is typed after its class's. */
export const SEAT_CODE_LENGTH = 8;
export const SEAT_CODE_MINUTES = 10;
export const MAX_TITLE_LENGTH = 80;
export const DEFAULT_VOTE_SECONDS = 15;
export const MAX_LESSON_BYTES = 256 * 1024;

/** The votes of a multiple-choice question, which has at least two options. */
export const CHOICE_LETTERS = ["A", "B", "C", "D", "E", "F"] as const;
export const MAX_QUESTION_LENGTH = 200;
export const MAX_OPTION_LENGTH = 100;

/** The answer to "Where will this enemy be?" that is no square: it is destroyed. */
export const GONE = "gone";
