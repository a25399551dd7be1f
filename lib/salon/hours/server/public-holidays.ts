import Holidays, { type HolidaysTypes } from 'date-holidays'
import { addDays, DAY_MS, HOUR_MS, MINUTE_MS, toMinutes } from '@/lib/platform/time/dates'
import { GULF_HOLIDAYS } from '../gulf-holidays'

/** Translations of Germany's holidays, by German name. The library lacks most in Arabic and Turkish, or errs. */
const GERMAN_HOLIDAY_NAMES: Record<string, Record<string, string> | undefined> = {
  Neujahr: { ar: 'رأس السنة الميلادية', tr: 'Yılbaşı' },
  'Heilige Drei Könige': { ar: 'عيد الغطاس', tr: 'Üç Kral Yortusu' },
  'Internationaler Frauentag': { ar: 'اليوم العالمي للمرأة', tr: 'Dünya Kadınlar Günü' },
  Karfreitag: { ar: 'الجمعة العظيمة', tr: 'Kutsal Cuma' },
  Ostersonntag: { ar: 'أحد الفصح', tr: 'Paskalya Pazarı' },
  Ostermontag: { ar: 'اثنين الفصح', tr: 'Paskalya Pazartesisi' },
  Maifeiertag: { ar: 'عيد العمال', tr: 'Emek ve Dayanışma Günü' },
  'Christi Himmelfahrt': { ar: 'عيد الصعود', tr: 'Göğe Yükseliş Günü' },
  Pfingstsonntag: { ar: 'أحد العنصرة', tr: 'Pentekost Pazarı' },
  Pfingstmontag: { ar: 'اثنين العنصرة', tr: 'Pentekost Pazartesisi' },
  Fronleichnam: { ar: 'عيد القربان', tr: 'Corpus Christi Yortusu' },
  '75-jähriges Jubiläum des Volksaufstands in der DDR': {
    ar: 'الذكرى 75 لانتفاضة ألمانيا الشرقية',
    tr: 'Doğu Almanya Ayaklanması’nın 75. yılı',
  },
  'Mariä Himmelfahrt': { ar: 'عيد انتقال العذراء', tr: 'Meryem’in Göğe Kabulü' },
  Weltkindertag: { ar: 'اليوم العالمي للطفل', tr: 'Dünya Çocuk Günü' },
  'Tag der Deutschen Einheit': {
    en: 'German Unity Day',
    ar: 'يوم الوحدة الألمانية',
    tr: 'Alman Birliği Günü',
  },
  Reformationstag: { ar: 'يوم الإصلاح الديني', tr: 'Reform Günü' },
  Allerheiligen: { ar: 'عيد جميع القديسين', tr: 'Azizler Günü' },
  'Buß- und Bettag': { ar: 'يوم التوبة والصلاة', tr: 'Tövbe ve Dua Günü' },
  '1. Weihnachtstag': { ar: 'أول أيام عيد الميلاد', tr: 'Noel’in 1. günü' },
  '2. Weihnachtstag': { ar: 'ثاني أيام عيد الميلاد', tr: 'Noel’in 2. günü' },
}

export interface PublicHoliday {
  date: string
  name: string
}

export interface HolidayRegion {
  code: string
  name: string
}

/** The most lists that are cached. The cache needs a bound, since requests choose region, year and language. */
const REMEMBERED_YEARS = 100

/** Years outside this range get no holidays, as the library's lunar calendars then give wrong dates or hang. */
const FIRST_YEAR = 1971
const LAST_YEAR = 2075

const holidaysByYear = new Map<string, readonly PublicHoliday[]>()
let regionCodes: Set<string> | undefined

/**
 * Every whole day of a region's public holidays, in order and once each. A region is a country ('AE') or a
 * state ('DE-BE'); '' has none. A name missing in `language` comes in the local language.
 */
export function publicHolidays(region: string, year: number, language: string): readonly PublicHoliday[] {
  if (!(year >= FIRST_YEAR && year <= LAST_YEAR)) return []
  const key = `${region} ${year} ${language}`
  let holidays = holidaysByYear.get(key)
  if (!holidays) {
    holidays = isHolidayRegion(region) ? namedHolidays(region, year, language) : []
    if (holidaysByYear.size >= REMEMBERED_YEARS) holidaysByYear.clear()
    holidaysByYear.set(key, holidays)
  }
  return holidays
}

export function isPublicHoliday(region: string, date: string): boolean {
  return publicHolidays(region, Number(date.slice(0, 4)), 'en').some((holiday) => holiday.date === date)
}

/** Whether the code is one of `holidayRegions`, which '' is not. */
export function isHolidayRegion(region: string): boolean {
  regionCodes ??= new Set(holidayRegions('en').map(({ code }) => code))
  return regionCodes.has(region)
}

/** Countries in the language's alphabetical order, each followed by its states. */
export function holidayRegions(language: string): HolidayRegion[] {
  const calendar = new Holidays()
  // The library knows most countries only by their local and English names.
  const countryNames = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' })
  const collator = new Intl.Collator(language)
  const byName = (a: HolidayRegion, b: HolidayRegion): number => collator.compare(a.name, b.name)

  const localNames = calendar.getCountries(language)
  return Object.keys({ ...localNames, ...GULF_HOLIDAYS })
    .map((code) => ({ code, name: countryNames.of(code) ?? localNames[code] ?? code }))
    .sort(byName)
    .flatMap((country) => [
      country,
      ...Object.entries(calendar.getStates(country.code, language) ?? {})
        .map(([state, name]) => ({ code: `${country.code}-${state}`, name: `${country.name} – ${name}` }))
        .sort(byName),
    ])
}

function namedHolidays(region: string, year: number, language: string): PublicHoliday[] {
  const holidays = calculateHolidays(region, year, language)
  if (!region.startsWith('DE') || language === 'de') return holidays
  const inGerman = publicHolidays(region, year, 'de')
  return holidays.map(({ date, name }, index) => ({
    date,
    name: GERMAN_HOLIDAY_NAMES[inGerman[index]?.name ?? '']?.[language] ?? name,
  }))
}

function calendarOf(region: string): Holidays {
  const [country = '', state] = region.split('-')
  const rules = GULF_HOLIDAYS[region]
  if (!rules) return new Holidays({ country, state }, { types: ['public'] })
  const calendar = new Holidays({ timezone: 'UTC' })
  for (const [rule, name] of Object.entries(rules)) calendar.setHoliday(rule, { name, type: 'public' })
  return calendar
}

function calculateHolidays(region: string, year: number, language: string): PublicHoliday[] {
  const calendar = calendarOf(region)
  const names = new Map<string, string>()
  // A holiday of several days can begin in the year before.
  for (const holiday of [year - 1, year].flatMap((each) => calendar.getHolidays(each, language))) {
    for (const date of wholeDaysOf(holiday)) {
      if (date.startsWith(`${year}-`) && !names.has(date)) names.set(date, holiday.name)
    }
  }
  return [...names].map(([date, name]) => ({ date, name })).sort((a, b) => a.date.localeCompare(b.date))
}

/**
 * The days that a holiday covers entirely; on a partly covered one the salon stays open. They are counted from
 * `date`, which names the first day even when `start` is the sunset before it.
 */
function wholeDaysOf({ date, start, end }: HolidaysTypes.Holiday): string[] {
  const startsAfterMidnight = toMinutes(date.slice(11, 16)) * MINUTE_MS
  // Add an hour, so that a day which a clock change cuts to 23 hours still counts as whole.
  const reach = startsAfterMidnight + (end.getTime() - start.getTime()) + HOUR_MS
  const days = Array.from({ length: Math.floor(reach / DAY_MS) }, (_, index) =>
    addDays(date.slice(0, 10), index),
  )
  return startsAfterMidnight > 0 ? days.slice(1) : days
}
