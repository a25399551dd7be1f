import { PrismaPg } from '@prisma/adapter-pg'
import { Client, type ClientConfig } from 'pg'
import { errorCode, OperatorError } from '@/lib/runtime/operator-error'
import { PrismaClient as PostgresqlClient } from './generated/postgresql/client'
import type { Engine, MigrationSession, PrismaClient } from './types'

/** An arbitrary number; advisory locks are per database. */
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

async function migrateDatabase(
  url: string,
  work: (session: MigrationSession) => Promise<void>,
): Promise<void> {
  const client = new Client(connection(url))
  const { host, pathname } = new URL(url)
  await client.connect().catch((error: Error) => {
    const reason = error.message || errorCode(error)
    throw new OperatorError(
      `Cannot reach the database ${host}${pathname} (${reason}); start it or correct DATABASE_URL.`,
    )
  })
  try {
    await client.query(`BEGIN; ${TAKE_WRITE_LOCK}`)
    await work({
      execute: async (script) => void (await client.query(script)),
      query: async <Row>(sql: string) => (await client.query(sql)).rows as Row[],
    })
    await client.query('COMMIT')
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
  }
}
