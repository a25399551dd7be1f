import { utils, write } from '@e965/xlsx'
import { MAX_FILE_BYTES } from '@/lib/transfer/import/limits'

function nameOf(n: number): string {
  return `Anna${n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)))} حداد`
}

function phoneOf(n: number): string {
  return `0171 ${3_000_000 + n}`
}

/** Fills a file almost to the limit with short entries, since many of them cost more than few long ones. */
function filled(linesOf: (n: number) => string[]): string {
  const entries: string[] = []
  for (let size = 0; size < MAX_FILE_BYTES - 1000;) {
    const entry = `${linesOf(entries.length).join('\r\n')}\r\n`
    entries.push(entry)
    size += Buffer.byteLength(entry)
  }
  return entries.join('')
}

export function largestContacts(): string {
  return filled((n) => [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `N:;${nameOf(n)};;;`,
    `FN:${nameOf(n)}`,
    `TEL;TYPE=CELL:${phoneOf(n)}`,
    'END:VCARD',
  ])
}

/** The events are as long as Google's, and each has a title of its own. */
export function largestCalendar(): string {
  const events = filled((n) => [
    'BEGIN:VEVENT',
    `UID:sample-${n}@example.org`,
    `DTSTART:${new Date(Date.UTC(2018, 0, 1, 0, 50 * n)).toISOString().replace(/[-:]|\.000/g, '')}`,
    'DURATION:PT30M',
    ...['DTSTAMP', 'CREATED', 'LAST-MODIFIED'].map((name) => `${name}:20180101T090000Z`),
    ...['SEQUENCE:0', 'STATUS:CONFIRMED', 'TRANSP:OPAQUE', 'CLASS:PRIVATE'],
    'ORGANIZER;CN=Sample Salon:mailto:sample-salon@example.org',
    'LOCATION:Am Markt 1, Berlin',
    `SUMMARY:${nameOf(n)}`,
    `DESCRIPTION:Tel. ${phoneOf(n)}`,
    'END:VEVENT',
  ])
  return `BEGIN:VCALENDAR\r\n${events}END:VCALENDAR`
}

export function largeWorkbook(bookType: 'xls' | 'ods', rowCount: number): ArrayBuffer {
  const note = 'Empfindliche Haut, bitte vorsichtig sein und kein Wachs verwenden.'
  const rows = Array.from({ length: rowCount }, (_, n) => [nameOf(n), phoneOf(n), `a${n}@example.org`, note])
  const sheet = utils.aoa_to_sheet([['Name', 'Phone', 'Email', 'Notes'], ...rows], { dense: true })
  return write(utils.book_new(sheet), { type: 'array', bookType, compression: true }) as ArrayBuffer
}
