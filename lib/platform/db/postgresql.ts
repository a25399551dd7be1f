import { PrismaPg } from '@prisma/adapter-pg'
import { Client, type ClientConfig } from 'pg'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import { PrismaClient as PostgresqlClient } from './generated/postgresql/client'
import { postgresqlSession } from './postgresql-tables'
import { quoteAll } from './quote'
import type { Engine, MigrationSession, PrismaClient, Snapshot } from './types'

/** Takes the write lock. Its number is arbitrary, and cannot clash with another database's advisory locks. */
const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(7305192)'
const INSUFFICIENT_PRIVILEGE = '42501'

function connection(url: string, settings = ''): ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    options: `-c TimeZone=UTC ${settings}`,
  }
}

function prismaClient(config: ClientConfig, max: number): PrismaClient {
  return new PostgresqlClient({ adapter: new PrismaPg({ ...config, max }) }) as unknown as PrismaClient
}

async function connect(url: string): Promise<Client> {
  const client = new Client(connection(url))
  // An `error` event without a listener would end the process. The next query reports the lost connection.
  client.on('error', () => {})
  const { host, pathname } = new URL(url)
  await client.connect().catch((error: Error) => {
    const reason = error.message || errorCode(error)
    throw new OperatorError(
      `Cannot reach the database ${host}${pathname} (${reason}); start it or correct DATABASE_URL.`,
    )
  })
  return client
}

async function snapshotOf(url: string): Promise<Snapshot> {
  const client = await connect(url)
  const session = postgresqlSession(client)
  try {
    const tables = await session.tables()
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')
    // Lock out a restore, whose TRUNCATE would empty the tables even for a snapshot. Ordinary writes still pass.
    if (tables.length > 0) await client.query(`LOCK TABLE ${quoteAll(tables)} IN ACCESS SHARE MODE`)
    await client.query('SELECT 1')
  } catch (error) {
    await client.end()
    throw error
  }
  return { ...session, close: () => client.end() }
}

async function migrateDatabase<T>(url: string, work: (session: MigrationSession) => Promise<T>): Promise<T> {
  const client = await connect(url)
  const { host, pathname } = new URL(url)
  try {
    await client.query(`BEGIN; ${TAKE_WRITE_LOCK}`)
    const result = await work(postgresqlSession(client))
    await client.query('COMMIT')
    return result
  } catch (error) {
    if (errorCode(error) !== INSUFFICIENT_PRIVILEGE) throw error
    throw new OperatorError(
      `The user in DATABASE_URL may not change ${host}${pathname}; make it the database's owner.`,
    )
  } finally {
    await client.end()
  }
}

export function postgresqlEngine(url: string): Engine {
  return {
    provider: 'postgresql',
    reader: prismaClient(connection(url, '-c default_transaction_read_only=on'), 8),
    writer: prismaClient(
      connection(url, '-c lock_timeout=5s -c idle_in_transaction_session_timeout=120s'),
      1,
    ),
    lock: (tx) => tx.$executeRawUnsafe(TAKE_WRITE_LOCK),
    withMigrationSession: (work) => migrateDatabase(url, work),
    openSnapshot: () => snapshotOf(url),
  }
}
