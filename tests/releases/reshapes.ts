/** Marks a released column or table whose data a migration drops on purpose. */
export const GONE = Symbol('gone')

/**
 * How released data is read after a migration that reshapes it, by the migration's name and then by table.
 * Whatever is not named here must keep its table, its column and its value. New columns and tables need no entry.
 * Each function gets the tables as that migration leaves them:
 *
 *   '20270105090000_example': {
 *     BookedTreatment: { columns: { priceCents: (line, tables) => line.shareCents ?? line.listCents } },
 *     CourseVisit: { columns: { singlePriceCents: GONE } },
 *     Mail: { rows: (tables) => tables.Outbox.filter(({ channel }) => channel === 'mail') },
 *     Throttle: GONE,
 *   },
 */
export const RESHAPES = {}
