import { monitorEventLoopDelay } from 'node:perf_hooks'
import { parseArgs } from 'node:util'
import writeXlsxFile from 'write-excel-file/node'
import { disconnect } from '@/lib/platform/db/engine'
import { migrate } from '@/lib/platform/db/migrate'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { asCsv, sampleRows } from './support/sample-rows'
import { inTemporaryFolder } from './support/temporary-folder'

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '10000' },
    bookings: { type: 'boolean' },
    xlsx: { type: 'boolean' },
  },
})
const kind = values.bookings ? 'bookings' : 'clients'

async function sampleFile(): Promise<Buffer> {
  const rows = sampleRows(kind, Number(values.rows))
  return values.xlsx ? writeXlsxFile(rows).toBuffer() : asCsv(rows)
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
