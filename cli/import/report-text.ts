import { type ImportReport, OFFERS } from '@/lib/transfer/import/schemas'

/** Lists the contacts or a calendar's titles to choose from, which only a dry run has. */
function listLines({ contacts, calendar }: ImportReport): string[] {
  if (contacts)
    return [
      'Contacts (take only some with --contacts 1-20,25):',
      ...contacts.map(({ number, name, phone }) => `  ${number}  ${name}  ${phone}`.trimEnd()),
    ]
  if (!calendar) return []
  return [
    'Titles (assign with --title TITLE=SERVICE or TITLE=ignore, and the rest with --other-titles SERVICE):',
    ...calendar.titles.map(({ title, count, proposal }) => `  ${count} × ${title} → ${proposal ?? '?'}`),
  ]
}

/** Lists the columns, each row that was skipped or has a warning, and the sums. A dry run explains matches too. */
export function reportText(report: ImportReport): string {
  const { dryRun, importId, columns, questions, counts, rows } = report
  const used = columns.flatMap(({ heading, field }) => (field ? `${heading} → ${field}` : []))
  const ignored = columns.flatMap(({ heading, field, sample }) => (!field && sample ? heading : []))
  const sheet = questions.find(({ topic }) => topic === 'sheet')?.answer
  const encoding = questions.find(({ topic }) => topic === 'encoding')
  const spelling = encoding?.options.find(({ value }) => value === encoding.answer)?.label
  const remarks = rows.flatMap(({ row, outcome, reasons, warnings }) => [
    ...(outcome === 'skip' ? [`Row ${row} skipped: ${reasons.join(' ')}`] : []),
    ...(outcome !== 'skip' && dryRun ? reasons.map((reason) => `Row ${row}: ${reason}`) : []),
    ...warnings.map((warning) => `Row ${row}, warning: ${warning}`),
  ])
  const offers = questions.filter(
    ({ topic, answer }) => answer === 'no' && OFFERS.some((offer) => offer === topic),
  )
  const sums = `${counts.create} created, ${counts.match} matched, ${counts.skip} skipped, ${counts.warning} with warnings`
  return [
    ...listLines(report),
    ...(sheet ? [`Sheet: ${sheet}`] : []),
    ...(spelling ? [`Read as: ${spelling}. If letters are wrong, choose another --encoding.`] : []),
    `Columns: ${used.join(', ')}`,
    ...(ignored.length > 0
      ? [`Not imported: ${ignored.join(', ')} (assign one with --column HEADING=FIELD)`]
      : []),
    ...remarks,
    ...offers.map(({ topic, message, options: [yes] }) => `${message} With --${topic}: ${yes?.label}.`),
    ...(importId ? ['It can be undone in the back-office, under Data and backup → Import.'] : []),
    dryRun ? `Dry run, nothing was changed. Rows would be: ${sums}.` : `Rows: ${sums}.`,
  ].join('\n')
}
