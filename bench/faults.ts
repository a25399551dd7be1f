import { parseArgs } from 'node:util'
import { badInput } from './faults/bad-input'
import { hardKills } from './faults/hard-kills'
import { databaseRestart, fullDisk } from './faults/outages'
import { createSalon, type Trial } from './faults/salon'
import { termination } from './faults/termination'
import { twoInstances } from './faults/two-instances'
import { startPostgresql } from './support/postgresql'

const TRIALS: Record<string, Trial> = {
  kills: hardKills,
  instances: twoInstances,
  'full-disk': fullDisk,
  restart: databaseRestart,
  sigterm: termination,
  'bad-input': badInput,
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { database: { type: 'string', multiple: true, default: ['sqlite', 'postgresql'] } },
})

/** Each trial has a PostgreSQL server of its own, since some of them break it. */
async function attempt(name: string, database: string): Promise<string> {
  const trial = TRIALS[name]
  if (!trial) throw new Error(`The trials are ${Object.keys(TRIALS).join(', ')}.`)
  const postgresql = database === 'postgresql' ? await startPostgresql() : undefined
  if (database === 'postgresql' && !postgresql) return 'NOT RUN: PostgreSQL is not installed'
  const salon = createSalon(postgresql)
  try {
    return await trial(salon)
  } catch (error) {
    process.exitCode = 1
    console.error(error)
    return 'FAILED'
  } finally {
    await salon.remove()
    postgresql?.remove()
  }
}

async function main(): Promise<void> {
  for (const name of positionals.length > 0 ? positionals : Object.keys(TRIALS)) {
    for (const database of values.database)
      console.log(`${name} on ${database}: ${await attempt(name, database)}`)
  }
}

void main()
