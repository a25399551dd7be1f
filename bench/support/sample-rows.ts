import { addDays } from '@/lib/platform/time/dates'

export type SampleKind = 'clients' | 'bookings'

const FIRST_NAMES = ['Jördis', 'İpek', 'ليلى', 'Anna', 'Elif', 'Lena', 'نور']
const HEADINGS = {
  clients: ['Name', 'Handy', 'E-Mail', 'Geburtstag', 'Notiz'],
  bookings: ['Kundin', 'Handy', 'Datum', 'Uhrzeit', 'Behandlung', 'Dauer', 'Preis', 'Notiz'],
}
/** With this note, the most rows that a file may have nearly fill its 20 MB. */
const NOTE = 'Sample note that fills a row'

function germanDate(daysAfter: number, first: string): string {
  return addDays(first, daysAfter).split('-').reverse().join('.')
}

function sampleRow(kind: SampleKind, index: number, people: number): string[] {
  const n = index % people
  const person = [`${FIRST_NAMES[n % FIRST_NAMES.length]} Sample ${n % 1000}`, `0171 ${3_000_000 + n}`]
  if (kind === 'clients')
    return [...person, `sample${n}@example.org`, germanDate(n % 15_000, '1960-01-01'), NOTE]
  const start = [germanDate(Math.floor(index / 40), '2010-01-01'), `${10 + (index % 10)}:00`]
  return [...person, ...start, 'Sample', '45 Min.', '49,90', NOTE]
}

/** Makes up a file's headings and rows. In a file of bookings, each person has ten. */
export function sampleRows(kind: SampleKind, length: number): string[][] {
  const people = kind === 'clients' ? length : Math.ceil(length / 10)
  return [HEADINGS[kind], ...Array.from({ length }, (_, index) => sampleRow(kind, index, people))]
}

export function asCsv(rows: string[][]): Buffer<ArrayBuffer> {
  return Buffer.from(rows.map((row) => row.join(';')).join('\n'))
}
