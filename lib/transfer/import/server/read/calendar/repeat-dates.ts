import ICAL from 'ical.js'

const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY']
const MAX_RULE_LENGTH = 300
const YEAR_DAYS = 366
/** The longest search for a next date. 29 February takes four years. */
const MAX_SEARCHED_DAYS = 8 * YEAR_DAYS

/**
 * ical.js looks for the next date without end if a rule never matches, such as one for 30 February. Each such
 * search steps through days or years, so it is stopped there.
 */
class BoundedIterator extends ICAL.RecurIterator {
  /** It has no initial value, because the library's constructor already searches. */
  declare searchedDays?: number

  private search(days: number): void {
    this.searchedDays = (this.searchedDays ?? 0) + days
    if (this.searchedDays > MAX_SEARCHED_DAYS) throw new RangeError('The rule matches no date.')
  }

  override increment_monthday(days: number): void {
    this.search(days)
    super.increment_monthday(days)
  }

  override increment_year(years: number): void {
    this.search(years * YEAR_DAYS)
    super.increment_year(years)
  }
}

/**
 * Yields the days on which a rule repeats after the first day, without regard to its COUNT and UNTIL. Throws if the
 * rule cannot be read, matches no date, or repeats within a day, as no appointment does.
 */
export function* repeatDates(written: string, firstDay: string): Generator<string> {
  const rule = ICAL.Recur.fromString(
    written
      .toUpperCase()
      .replace(/(COUNT|UNTIL)=[^;]*;?/g, '')
      .replace(/;$/, ''),
  )
  const { BYHOUR = [], BYMINUTE = [], BYSECOND = [], ...parts } = rule.parts
  const isWithinDay = [BYHOUR, BYMINUTE, BYSECOND].some((values) => values.length > 1)
  if (written.length > MAX_RULE_LENGTH || isWithinDay || !FREQUENCIES.includes(rule.freq))
    throw new RangeError('The rule does not repeat by days.')
  rule.parts = parts

  const iterator = new BoundedIterator({ rule, dtstart: ICAL.Time.fromDateString(firstDay) })
  for (let next = iterator.next(); next; next = iterator.next()) {
    iterator.searchedDays = 0
    const date = next.toString()
    if (date > firstDay) yield date
  }
}
