import { takesSeveral } from '@/lib/transfer/import/columns'
import { type Choices, IGNORED, type ImportReport, type Question } from '@/lib/transfer/import/schemas'

/** The topics that have one question for each subject, and where their answers go. */
const BY_SUBJECT = { therapist: 'therapists', client: 'clients', leftOut: 'columns' } as const

function isBySubject(topic: string): topic is keyof typeof BY_SUBJECT {
  return topic in BY_SUBJECT
}

export function withAnswer(choices: Choices, { topic, subject = '' }: Question, value: string): Choices {
  if (isBySubject(topic))
    return { ...choices, [BY_SUBJECT[topic]]: { ...choices[BY_SUBJECT[topic]], [subject]: value } }
  if (topic === 'column') return { ...choices, columns: { ...choices.columns, [value]: subject } }
  // Another encoding spells a calendar's titles differently.
  if (topic === 'encoding') return { ...choices, encoding: value as Choices['encoding'], titles: undefined }
  // Choosing another sheet drops the other answers, because it has other columns, dates and names.
  return topic === 'sheet' ? { sheet: value } : { ...choices, [topic]: value }
}

/** The answer to show for a question. The user's latest choice wins until the next preview confirms it. */
export function answerTo(choices: Choices, { topic, subject = '', answer }: Question): string | undefined {
  if (topic === 'column')
    return Object.entries(choices.columns ?? {}).find(([, field]) => field === subject)?.[0]
  const given = isBySubject(topic)
    ? new Map(Object.entries(choices[BY_SUBJECT[topic]] ?? {})).get(subject)
    : choices[topic]
  return given ?? answer
}

export function fieldAt(choices: Choices, { columns }: ImportReport, place: number): string {
  return choices.columns?.[place + 1] ?? columns[place]?.field ?? IGNORED
}

/** Assigns a field to a column. If the field has only one column, the column that had it is left out. */
export function withColumn(choices: Choices, report: ImportReport, place: number, field: string): Choices {
  const columns = report.columns.flatMap((column, at) => {
    const current = fieldAt(choices, report, at)
    // A column that nobody has decided on stays open, so that its question is still asked.
    if (at !== place && !column.field && !choices.columns?.[at + 1]) return []
    return [
      [at + 1, at === place ? field : current === field && !takesSeveral(field) ? IGNORED : current] as const,
    ]
  })
  return { ...choices, columns: { ...choices.columns, ...Object.fromEntries(columns) } }
}
