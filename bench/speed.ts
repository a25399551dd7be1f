import { basename, join } from 'node:path'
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
    beside: { type: 'string', multiple: true, default: [] },
    rounds: { type: 'string', default: '300' },
  },
})
const runs = new Map<string, Figures>()

async function measureEachSize(database: string, variablesFor: (name: string) => Variables): Promise<void> {
  for (const bookings of values.bookings) {
    const name = `${database}, ${Number(bookings).toLocaleString('en')}`
    await inTemporaryFolder(async (folder) => {
      const subjects = ['.', ...values.beside].map((checkout, index) => ({
        checkout,
        title: index === 0 ? name : `${name}, ${basename(checkout)}`,
        variables: { DATA_DIR: join(folder, `${index}`), ...variablesFor(`almas_${bookings}_${index}`) },
      }))
      console.error(`${name}: seeding, then measuring`)
      for (const { checkout, variables } of subjects)
        await runAlmas(['seed-demo', '--bookings', bookings], variables, checkout)
      const figures = await measure(subjects, Number(values.rounds))
      figures.forEach((each, index) => runs.set(subjects[index]?.title ?? name, each))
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
