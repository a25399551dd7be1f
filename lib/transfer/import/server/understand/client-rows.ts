import { ALERT_JOINT } from '@/lib/clients/records/merge-plan'
import { MAX_ALERT_LENGTH, MAX_NOTES_LENGTH } from '@/lib/clients/records/schemas'
import { cleanLine } from '@/lib/platform/text/clean'
import { readHandle } from '@/lib/platform/text/instagram'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { isoDate } from '../cells/dates'
import { readYesNo } from '../cells/words'
import type { Cell, PackedLine } from '../read/grid'
import { type ClientDraft, clientDraft } from './match-people'
import { type Context, remark, RowReader } from './row-reader'
import { momentIn, readCreatedAt, readPerson } from './row-values'

/** Joins a day to the month and year that some address books keep in columns of their own. */
function wholeDate(row: RowReader, day: Cell): Cell {
  const month = row.cell('birthMonth')
  return month === undefined || !/^\d\d?$/.test(`${day}`)
    ? day
    : `${row.cell('birthYear') ?? '-'}-${month}-${day}`
}

function readBirthday(row: RowReader, thisYear: number): string | null {
  const born = row.lenient('birthday', (cell) => momentIn(row.context, wholeDate(row, cell)))
  if (!born) return null
  const { year: written = 0 } = born
  const century = 2000 + written <= thisYear ? 2000 : 1900
  const year = born.year !== undefined && written < 100 ? century + written : written
  if (year > 1900 && year < thisYear - 1) return isoDate(year, born)
  // A spreadsheet adds the current year to "31.12.", and phones put 1604 or 1900 for an unknown one.
  if (year > 1900) row.warn(remark('yearLeftOut', row.about('birthday')))
  return `--${isoDate(2000, born).slice(5)}`
}

/** Reads alert and notes. Another system's alert may be longer than a line, and then heads the notes in full. */
export function readRemarks(
  row: RowReader,
  notes = row.notes('notes', MAX_NOTES_LENGTH, 'details'),
): Pick<ClientDraft, 'alert' | 'notes'> {
  const alerts = [...row.cells('alert').map(({ cell }) => `${cell}`), ...row.behindHeadings('health')]
  const alert = cleanLine(alerts.join(ALERT_JOINT))
  if (alert.length <= MAX_ALERT_LENGTH) return { alert, notes }
  const whole = `${alert}\n\n${notes}`.trim()
  if (whole.length > MAX_NOTES_LENGTH)
    row.skip(remark('tooLong', { ...row.about('alert'), limit: MAX_ALERT_LENGTH }))
  return { alert: `${cleanLine(alert.slice(0, MAX_ALERT_LENGTH - 1))}…`, notes: whole }
}

export function clientReader(context: Context): (line: PackedLine) => ClientDraft {
  const thisYear = Number(dateAt(context.now, context.settings.timeZone).slice(0, 4))
  return (line) => {
    const row = new RowReader(context, line)
    const person = readPerson(row)
    const birthday = readBirthday(row, thisYear)
    const instagram = row.lenient('instagram', (cell) => readHandle(String(cell)) ?? undefined) ?? null
    const isBlocked = row.lenient('isBlocked', readYesNo) ?? false
    const { alert, notes } = readRemarks(row)
    const { report } = row
    const { name, phone, secondPhone, email } = person
    report.values = { name, phone, secondPhone, email, birthday, notes }
    if (instagram) report.values.instagram = instagram
    if (alert) report.values.alert = alert
    if (isBlocked) report.values.isBlocked = 'yes'
    const details = { instagram, birthday, alert, isBlocked, notes, createdAt: readCreatedAt(row) }
    return clientDraft(person, report, details, [
      birthday,
      alert,
      isBlocked,
      notes,
      details.createdAt?.getTime(),
    ])
  }
}
