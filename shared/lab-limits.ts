// These are apart from the schemas, so that the checker and the pages can use them without loading zod.

export const MOST_REPORT_BYTES = 32 * 1024;
export const MOST_EXAMPLES = 3;
/** A larger example could not be read on a projector. */
export const EXAMPLE_LIMITS = { rows: 20, cols: 60, inputs: 12 };
/** The one name under which a marking scheme's own maps are sent, since a file's name is no word of Crowsnest's. */
export const COURSE_MAPS = "The course's maps";

/** The most reports of a marked folder in one request. */
export const MOST_REPORTS_AT_ONCE = 50;
/** How often one seat may send: a burst, and then one every few seconds. */
export const SENDING = { burst: 25, everySeconds: 2, mostRuns: 1000 };
