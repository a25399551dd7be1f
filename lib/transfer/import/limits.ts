export const MAX_FILE_MB = 20
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
/** The upload limit has room for the rest of the form, and for a file just over the limit to be told so. */
export const MAX_UPLOAD_BYTES = MAX_FILE_BYTES + 1024 * 1024
export const MAX_UNPACKED_MB = 250
/** The longest that a workbook or a calendar may take to read. */
export const READING_PATIENCE_MS = 150_000
/** The most text that a calendar's rows may hold, since each repeat of an event carries its description. */
export const MAX_EXPANDED_BYTES = 2 * MAX_FILE_BYTES
/** The most events of a calendar, without their repeats. Twice as many do not fit in 512 MB. */
export const MAX_EVENTS = 55_000
/** How far from today an event's repeats are taken: if its rule has no end, and if it has one. */
export const ENDLESS_REPEAT_MONTHS = 12
export const MAX_REPEAT_MONTHS = 36
export const MAX_ROWS = 200_000
export const MAX_COLUMNS = 500
/** The most services that an import adds. They are held in memory, and more suggests a wrongly assigned column. */
export const MAX_NEW_SERVICES = 1000
export const MAX_NEW_THERAPISTS = 100
/** The most title rows that may stand above the headings. */
export const MAX_TITLE_ROWS = 50
/** The most rows that the back-office lists per outcome. The command line lists all. */
export const MAX_LISTED_ROWS = 1000
/** How long a screen waits for an import or its undo. It allows for the largest file on a slow line to a small host. */
export const LONGEST_RUN_MS = 30 * 60_000
