import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { BILLINGS } from '@/lib/bookings/courses/places'
import { IMPORT_KINDS } from './columns'
import { formatChoices, formatLists } from './format-schemas'

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1254',
  'windows-1256',
  'macintosh',
  'cp850',
] as const
export type Encoding = (typeof ENCODINGS)[number]

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

export const DECIMAL_MARKS = ['comma', 'point'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

export const IGNORED = 'ignore'
/** Stands in place of a column's number for a price list that has no durations. */
export const NO_COLUMN = 'none'
export const NEW_THERAPIST = 'new'
export const NEW_CLIENT = 'new'

/** What the preview of a price list may offer to make. Nothing is made unless the answer is yes. */
export const OFFERS = ['lines', 'variants', 'combinations'] as const
export type Offer = (typeof OFFERS)[number]
const offerAnswer = z.enum(['yes', 'no']).optional()

const text = z.string().max(500)

/** The answers to an import's questions. */
export const importChoices = z.object({
  encoding: z.enum(ENCODINGS).optional(),
  sheet: text.optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  /** Maps a column's number or heading to a field, or to `ignore`. */
  columns: z.record(text, text).optional(),
  /** Maps a name in the file to a therapist's id or name, or to `new`. */
  therapists: z.record(text, text).optional(),
  /** Maps a row's number to a client's id, to `row` and another row's number, or to `new`. */
  clients: z.record(text, text).optional(),
  billing: z.enum(BILLINGS).optional(),
  lines: offerAnswer,
  variants: offerAnswer,
  combinations: offerAnswer,
  ...formatChoices,
})
export type Choices = z.output<typeof importChoices>

function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

export const importRequest = z.object({
  kind: z.enum(IMPORT_KINDS),
  file: z.file(phrase('import.errors.noFile')),
  choices: z
    .preprocess(fromJson, importChoices)
    .optional()
    .meta({ description: 'As JSON: the answers to the questions of a preview.' }),
})
export type ImportRequest = z.output<typeof importRequest>

const question = z.object({
  topic: z.enum([
    'encoding',
    'sheet',
    'column',
    'dateOrder',
    'decimalMark',
    'therapist',
    'leftOut',
    'client',
    'billing',
    ...OFFERS,
  ]),
  subject: z
    .string()
    .optional()
    .meta({ description: "The missing field, the therapist's name, or the number of the column or row." }),
  message: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
  answer: z.string().optional().meta({ description: 'Missing while the question is open.' }),
})
export type Question = z.output<typeof question>

export const OUTCOMES = ['create', 'match', 'skip'] as const

const rowReport = z.object({
  row: z.int().meta({ description: 'As a spreadsheet numbers it.' }),
  outcome: z.enum(OUTCOMES),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable()),
  reasons: z.array(z.string()).meta({ description: 'Why it has this outcome.' }),
  warnings: z.array(z.string()),
})
export type RowReport = z.output<typeof rowReport>

export const importReport = z.object({
  kind: z.enum(IMPORT_KINDS),
  dryRun: z.boolean(),
  importId: z.int().optional().meta({ description: 'Given if there is something to undo.' }),
  columns: z.array(z.object({ heading: z.string(), field: z.string().nullable(), sample: z.string() })),
  questions: z.array(question).meta({ description: 'While one is open, nothing is imported.' }),
  counts: z.object({
    create: z.int(),
    match: z.int(),
    skip: z.int(),
    complete: z.int().meta({ description: 'Matched clients whose gaps the file fills.' }),
    warning: z.int().meta({ description: 'Rows with a warning.' }),
  }),
  rows: z.array(rowReport),
  ...formatLists.shape,
})
export type ImportReport = z.output<typeof importReport>

export interface Progress {
  done: number
  total: number
}

/** One line of a running import's reply. */
export type ImportEvent = { progress: Progress } | { report: ImportReport } | { failure: string }

export function openQuestions({ questions }: { questions: Question[] }): Question[] {
  return questions.filter(({ answer }) => answer === undefined)
}
