import { BILLINGS } from '@/lib/bookings/courses/places'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { MAX_ROWS } from '@/lib/transfer/import/limits'
import {
  type Choices,
  DATE_ORDERS,
  DECIMAL_MARKS,
  ENCODINGS,
  type Offer,
  OFFERS,
  type Question,
} from '@/lib/transfer/import/schemas'

export const CHOICE_FLAGS = {
  encoding: { type: 'string' },
  sheet: { type: 'string' },
  'date-order': { type: 'string' },
  decimal: { type: 'string' },
  column: { type: 'string', multiple: true },
  therapist: { type: 'string', multiple: true },
  client: { type: 'string', multiple: true },
  billing: { type: 'string' },
  lines: { type: 'boolean' },
  variants: { type: 'boolean' },
  combinations: { type: 'boolean' },
  contacts: { type: 'string' },
  title: { type: 'string', multiple: true },
  'other-titles': { type: 'string' },
} as const

type Flags = Partial<
  Record<'encoding' | 'sheet' | 'date-order' | 'decimal' | 'billing' | 'contacts' | 'other-titles', string> &
    Record<'column' | 'therapist' | 'client' | 'title', string[]> &
    Record<Offer, boolean>
>

function oneOf<Value extends string>(
  flag: string,
  allowed: readonly Value[],
  given?: string,
): Value | undefined {
  const value = allowed.find((each) => each === given?.toLowerCase())
  if (given !== undefined && !value)
    throw new OperatorError(`--${flag} must be one of ${allowed.join(', ')}.`)
  return value
}

function pairs(flag: string, example: string, given: string[] = []): Record<string, string> {
  const entries = given.map((pair) => {
    const [, name, value] = /^(.+)=(.+)$/s.exec(pair) ?? []
    if (!name || !value) throw new OperatorError(`--${flag} takes a pair such as --${flag} "${example}".`)
    return [name.trim(), value.trim()] as const
  })
  return Object.fromEntries(entries)
}

function contactNumbers(ranges: string): number[] {
  return ranges.split(',').flatMap((range) => {
    const [, from = 0, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range.trim()) ?? []
    const [first, last] = [Number(from), Number(to)]
    if (first < 1 || last < first || last > MAX_ROWS)
      throw new OperatorError(
        '--contacts takes the numbers that a dry run lists, such as --contacts 1-20,25.',
      )
    return Array.from({ length: last - first + 1 }, (_, at) => first + at)
  })
}

export function choicesFrom(flags: Flags): Choices {
  return {
    encoding: oneOf('encoding', ENCODINGS, flags.encoding),
    sheet: flags.sheet,
    dateOrder: oneOf('date-order', DATE_ORDERS, flags['date-order']),
    decimalMark: oneOf('decimal', DECIMAL_MARKS, flags.decimal),
    columns: pairs('column', 'Handy=phone', flags.column),
    therapists: pairs('therapist', 'N.=Nour', flags.therapist),
    contacts: flags.contacts === undefined ? undefined : contactNumbers(flags.contacts),
    titles: pairs('title', 'Zahnarzt=ignore', flags.title),
    otherTitles: flags['other-titles'],
    clients: pairs('client', '7=new', flags.client),
    billing: oneOf('billing', BILLINGS, flags.billing),
    ...Object.fromEntries(OFFERS.filter((offer) => flags[offer]).map((offer) => [offer, 'yes'])),
  }
}

/** Words an import's question, and below it the flag for each answer. */
export function howToAnswer({ topic, subject, message, options }: Question): string {
  const answers = options.map(({ value, label }) => {
    const flags: Partial<Record<Question['topic'], string>> = {
      encoding: `--encoding ${value}  (${label})`,
      sheet: `--sheet "${value}"`,
      dateOrder: `--date-order ${value}  (${label})`,
      decimalMark: `--decimal ${value}  (${label})`,
      column: `--column ${value}=${subject}  (${label})`,
      therapist: `--therapist "${subject}=${value}"  (${label})`,
      leftOut: `--column ${subject}=${value}  (${label})`,
      client: `--client ${subject}=${value}  (${label})`,
      billing: `--billing ${value}  (${label})`,
    }
    return `  ${flags[topic]}`
  })
  return [`${message} Answer with one of:`, ...answers].join('\n')
}
