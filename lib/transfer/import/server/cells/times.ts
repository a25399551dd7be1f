import { simplify } from '@/lib/platform/text/fold'
import { DAY_MINUTES, toTime } from '@/lib/platform/time/dates'
import type { Cell } from '../read/grid'

// The words for morning and afternoon, as `simplify` leaves them. ÖÖ and ÖS are Turkish.
const MORNING = String.raw`a\.? ?m\.?|oo|صباحا|ص`
const AFTERNOON = String.raw`p\.? ?m\.?|os|مساء|م`
const HALF_DAY = `${MORNING}|${AFTERNOON}`
const SECONDS = String.raw`(?::\d\d(?:[.,]\d+)?)?`
const TIME = new RegExp(
  String.raw`^(?:(${HALF_DAY}) ?)?(\d{1,2})(?:(?:[:.,]| ?h ?| uhr )(\d\d)${SECONDS})? ?(?:(${HALF_DAY})|uhr|h)?$`,
)
const IS_AFTERNOON = new RegExp(`^(${AFTERNOON})$`)

/** Finds the time at the end of a date, with its zone or the end of its range. */
export const TRAILING_TIME = new RegExp(
  String.raw`(?<=^|[ ,،]|\dt)((?:(?:oo|os) )?\d{1,2}(?::\d\d${SECONDS} ?(?:${HALF_DAY}|uhr|h)?|(?:\.\d\d)? ?(?:${HALF_DAY}|uhr)|h\d\d|(?<=(?:\d{4}|[./]\d\d?[./]\d\d),? \d{1,2})\.\d\d))` +
    String.raw`(?: ?(z|utc|gmt|(?:utc|gmt)?[+-]\d\d:?\d\d|(?:utc|gmt)?\+\d\d?))?(?: ?[-–] ?(\d[^-]{0,9}))?$`,
)

/** Reads `14:30`, `2:30 pm`, `14.30 Uhr`, `1430` or a spreadsheet's fraction of a day as HH:mm. */
export function readTime(written: Cell): string | undefined {
  // A CSV file holds a spreadsheet's numbers as text, with 10,3 for 10,30.
  const isNumber = /^(0[.,](5|\d{3,})|[1-9]\d?[.,]\d)$/.test(`${written}`)
  const cell = isNumber ? Number(`${written}`.replace(',', '.')) : written
  const fraction = typeof cell === 'number' ? cell : 0
  if (fraction > 0 && fraction < 1) return toTime(Math.round(fraction * DAY_MINUTES) % DAY_MINUTES)
  const text = simplify(typeof cell === 'number' && !Number.isInteger(cell) ? cell.toFixed(2) : String(cell))
  // The number 10.5 is half past ten to some and 10.50 to others.
  if (typeof cell === 'number' && /\.(5|25)0?$/.test(text)) return undefined
  const [, before, hours, minutes = '0', after] = TIME.exec(text.replace(/^(\d{1,2})(\d\d)$/, '$1:$2')) ?? []
  const halfDay = before ?? after
  if (!hours || Number(minutes) > 59 || Number(hours) > 23) return undefined
  const isAfternoon = halfDay !== undefined && IS_AFTERNOON.test(halfDay)
  if (halfDay && !isAfternoon && Number(hours) > 12) return undefined
  const hour = halfDay ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours)
  return toTime(hour * 60 + Number(minutes))
}

/** A time, or a range such as `10:30 – 11:15`. In `2:00–3:00pm` both are in the afternoon. */
export function readTimeRange(cell: Cell): { time: string; endTime?: string } | undefined {
  const [from = '', to, ...rest] =
    typeof cell === 'number'
      ? [cell]
      : simplify(cell)
          .replace(/^(ab|um|von) /, '')
          .split(/ ?(?:[-–—−]|bis|to) ?/)
  const [time, endTime] = [readTime(from), to === undefined ? undefined : readTime(to)]
  if (!time || rest.length > 0 || (to !== undefined && !endTime)) return undefined
  const later = endTime && /p\.? ?m/.test(`${to}`) ? readTime(`${from} pm`) : undefined
  return { time: later && endTime && later < endTime ? later : time, endTime }
}

const HOURS = 'hours?|hrs?|h|stunden?|std|saat|sa|s|ساعات|ساعه|س'
const MINUTES = "minutes?|minuten|mins?|m|dakika|dak|dk|دقايق|دقيقه|د|'|′"
const SPELLED = new RegExp(
  String.raw`^(?:(\d+(?:[.,]\d+)?) ?(?:${HOURS})\.?,? ?(?:and |und |ve |و ?)?)?(?:(\d+)(?:[.,]0+)? ?(?:${MINUTES})?\.?)?$`,
)
const SAID: Record<string, string> = {
  'halbe stunde': '30',
  'eine stunde': '60',
  'yarim saat': '30',
  'bir saat': '60',
  'نصف ساعه': '30',
  ساعه: '60',
  'ساعه ونصف': '90',
  ساعتان: '120',
  ساعتين: '120',
}

const FRACTIONS: Record<string, string> = {
  '¼': '25',
  '½': '5',
  '¾': '75',
  '1/4': '25',
  '1/2': '5',
  '3/4': '75',
}

function withDecimals(text: string): string {
  return text.replace(
    /^(\d*) ?([¼½¾]|(?<!\d)(?:1\/[24]|3\/4))/,
    (_, whole: string, part: string) => `${whole || 0}.${FRACTIONS[part]}`,
  )
}

/** A spreadsheet's 0:45 is 0.03125 of a day once the cell has lost its format. */
function minutesOfDayShare(text: string): number | undefined {
  const minutes = /^0[.,]\d{3,}$/.test(text) ? Number(text.replace(',', '.')) * DAY_MINUTES : NaN
  return Math.abs(minutes - Math.round(minutes)) < 0.1 ? Math.round(minutes) : undefined
}

/** Minutes, from `45`, `45 Min.`, `1h 10min`, `1,5 Std`, `1½ h`, `1:30` or `PT1H30M`. */
export function readDuration(cell: Cell, isInHours = false): number | undefined {
  const plain = simplify(withDecimals(String(cell).trim()))
    .replace(/^(ca\.?|approx\.?|pt|~) ?/, '')
    .replace('٫', '.')
  const text = Object.hasOwn(SAID, plain) ? `${SAID[plain]}m` : plain.replace(/^ساعه و/, '1 $&')
  const clock = /^(\d{1,3}):([0-5]\d)(:00)? ?(?:h|std\.?|hrs?|(min\.?))?$/.exec(text)
  // Nothing takes 45 hours, so 45:00 is minutes and seconds.
  if (clock && (clock[4] || Number(clock[1]) > 12)) return clock[2] === '00' ? Number(clock[1]) : undefined
  if (clock) return Number(clock[1]) * 60 + Number(clock[2])
  const [, hours, minutes] = SPELLED.exec(isInHours && /^[\d.,]+$/.test(text) ? `${text}h` : text) ?? []
  if (!hours && !minutes) return minutesOfDayShare(text)
  // 1.30 h is an hour and a half to most people, and 78 minutes to a calculator.
  if (hours && /[.,](15|30|45)$/.test(hours)) return undefined
  return Math.round(Number(hours?.replace(',', '.') ?? 0) * 60) + Number(minutes ?? 0)
}
