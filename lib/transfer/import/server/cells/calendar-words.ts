import { simplify } from '@/lib/platform/text/fold'

/** Syria's and Algeria's Arabic have month names of their own. */
const LANGUAGES = ['de', 'en', 'en-GB', 'tr', 'ar', 'ar-SY', 'ar-DZ']

function names(part: 'month' | 'weekday', date: Date): string[] {
  return LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map((style) => {
      const format = new Intl.DateTimeFormat(language, {
        [part]: style,
        calendar: 'gregory',
        timeZone: 'UTC',
      })
      return simplify(format.format(date)).replace('.', '')
    }),
  )
}

interface CalendarWords {
  months: Map<string, number>
  /** Weekdays, and the small words between the parts of a date. */
  fillers: Set<string>
}

let words: CalendarWords | undefined

export function calendarWords(): CalendarWords {
  if (words) return words
  const months = new Map<string, number>(Object.entries({ mrz: 3, maerz: 3, janner: 1 }))
  const fillers = new Set('at of the um den der uhr saat في الساعه م st nd rd th tues thur thurs'.split(' '))
  for (let month = 0; month < 12; month++)
    for (const name of names('month', new Date(Date.UTC(2027, month, 15)))) months.set(name, month + 1)
  for (let day = 1; day <= 7; day++)
    for (const name of names('weekday', new Date(Date.UTC(2027, 0, day)))) fillers.add(name)
  return (words = { months, fillers })
}
