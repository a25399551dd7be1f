import { type Choices, IGNORED, type ImportReport, type Question } from '@/lib/transfer/import/schemas'

export function withAnswer(choices: Choices, { topic, subject = '' }: Question, value: string): Choices {
  if (topic === 'therapist') return { ...choices, therapists: { ...choices.therapists, [subject]: value } }
  if (topic === 'column') return { ...choices, columns: { ...choices.columns, [value]: subject } }
  // Choosing another sheet drops the other answers, because it has other columns, dates and names.
  return topic === 'sheet' ? { sheet: value } : { ...choices, [topic]: value }
}

/** The answer to show for a question. The user's latest choice wins until the next preview confirms it. */
export function answerTo(choices: Choices, { topic, subject = '', answer }: Question): string | undefined {
  if (topic === 'column')
    return Object.entries(choices.columns ?? {}).find(([, field]) => field === subject)?.[0]
  const given =
    topic === 'therapist' ? new Map(Object.entries(choices.therapists ?? {})).get(subject) : choices[topic]
  return given ?? answer
}

export function fieldAt(choices: Choices, { columns }: ImportReport, place: number): string {
  return choices.columns?.[place + 1] ?? columns[place]?.field ?? IGNORED
}

/** Assigns a field to a column. A field has only one column, so the column that had it is left out. */
export function withColumn(choices: Choices, report: ImportReport, place: number, field: string): Choices {
  const columns = report.columns.map((_, at) => {
    const current = fieldAt(choices, report, at)
    return [at + 1, at === place ? field : current === field ? IGNORED : current] as const
  })
  return { ...choices, columns: Object.fromEntries(columns) }
}
