import { monitorEventLoopDelay } from 'node:perf_hooks'
import { parseArgs } from 'node:util'
import writeXlsxFile from 'write-excel-file/node'
import { disconnect } from '@/lib/platform/db/engine'
import { migrate } from '@/lib/platform/db/migrate'
import { addDays } from '@/lib/platform/time/dates'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { inTemporaryFolder } from './support/temporary-folder'

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '10000' },
    bookings: { type: 'boolean' },
    xlsx: { type: 'boolean' },
  },
})
const kind = values.bookings ? 'bookings' : 'clients'
const FIRST_NAMES = ['Jördis', 'İpek', 'ليلى', 'Anna', 'Elif', 'Lena', 'نور']
const HEADINGS = {
  clients: ['Name', 'Handy', 'E-Mail', 'Geburtstag', 'Notiz'],
  bookings: ['Kundin', 'Handy', 'Datum', 'Uhrzeit', 'Behandlung', 'Dauer', 'Preis'],
}

function germanDate(daysAfter: number, first: string): string {
  return addDays(first, daysAfter).split('-').reverse().join('.')
}

/** Makes up one row of the file. In a file of bookings, each person has ten. */
function sampleRow(index: number): string[] {
  const n = kind === 'clients' ? index : index % Math.ceil(Number(values.rows) / 10)
  const person = [`${FIRST_NAMES[n % FIRST_NAMES.length]} Sample ${n % 1000}`, `0171 ${3_000_000 + n}`]
  if (kind === 'clients')
    return [...person, `sample${n}@example.org`, germanDate(n % 15_000, '1960-01-01'), 'Sample note']
  return [
    ...person,
    germanDate(Math.floor(index / 40), '2015-01-01'),
    `${10 + (index % 10)}:00`,
    'Sample',
    '45 Min.',
    '49,90',
  ]
}

async function sampleFile(): Promise<Buffer> {
  const rows = [
    HEADINGS[kind],
    ...Array.from({ length: Number(values.rows) }, (_, index) => sampleRow(index)),
  ]
  return values.xlsx
    ? writeXlsxFile(rows).toBuffer()
    : Buffer.from(rows.map((row) => row.join(';')).join('\r\n'))
}

async function measure(label: string, bytes: Buffer): Promise<void> {
  const stalls = monitorEventLoopDelay({ resolution: 5 })
  const [cpuBefore, startedAt] = [process.cpuUsage(), performance.now()]
  stalls.enable()
  const { counts } = await importFile({ kind, bytes }, { user: null, now: new Date() })
  stalls.disable()
  const { user, system } = process.cpuUsage(cpuBefore)
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`
  console.log(
    `${label}: ${counts.create} created, ${counts.match} matched; CPU ${seconds((user + system) / 1000)},`,
    `elapsed ${seconds(performance.now() - startedAt)}, longest stall ${Math.round(stalls.max / 1e6)} ms`,
  )
}

async function importTwice(folder: string): Promise<void> {
  process.env.DATA_DIR = folder
  delete process.env.DATABASE_URL
  try {
    await migrate(process.cwd())
    await seedSalon()
    const bytes = await sampleFile()
    await measure('First run', bytes)
    await measure('Second run', bytes)
  } finally {
    await disconnect()
  }
}

void inTemporaryFolder(importTwice)
