import { parseArgs } from 'node:util'
import { type Figures, measure } from './speed/measure'
import { speedTable } from './speed/table'
import { runAlmas, type Variables } from './support/almas'
import { startPostgresql } from './support/postgresql'
import { inTemporaryFolder } from './support/temporary-folder'

const { values } = parseArgs({
  options: {
    bookings: { type: 'string', multiple: true, default: ['50000', '500000'] },
    database: { type: 'string', multiple: true, default: ['sqlite', 'postgresql'] },
    rounds: { type: 'string', default: '300' },
  },
})
const runs = new Map<string, Figures>()

async function measureEachSize(database: string, variablesFor: (name: string) => Variables): Promise<void> {
  for (const bookings of values.bookings) {
    const name = `${database}, ${Number(bookings).toLocaleString('en')}`
    await inTemporaryFolder(async (folder) => {
      const variables = { DATA_DIR: folder, ...variablesFor(`almas_${bookings}`) }
      console.error(`${name}: seeding, then measuring`)
      await runAlmas(['seed-demo', '--bookings', bookings], variables)
      runs.set(name, await measure(variables, Number(values.rounds)))
    })
  }
}

async function measurePostgresql(): Promise<void> {
  const server = await startPostgresql()
  if (!server) return console.error('PostgreSQL is not installed, so it is left out.')
  try {
    await measureEachSize('PostgreSQL', (name) => ({ DATABASE_URL: server.createDatabase(name) }))
  } finally {
    server.remove()
  }
}

async function main(): Promise<void> {
  if (values.database.includes('sqlite')) await measureEachSize('SQLite', () => ({}))
  if (values.database.includes('postgresql')) await measurePostgresql()
  console.log(speedTable(runs))
}

void main()
