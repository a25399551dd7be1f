import type { Prisma, PrismaClient } from './generated/sqlite/client'

// Both generated clients come from one schema, so SQLite's types describe either.
export type * as Rows from './generated/sqlite/client'
export type { Prisma, PrismaClient }

export type Transaction = Prisma.TransactionClient

type ReadMethod =
  `find${'First' | 'Unique'}${'' | 'OrThrow'}` | 'findMany' | 'count' | 'aggregate' | 'groupBy'

/** What both `read` and a transaction can do. */
export type Reader = {
  [Model in Uncapitalize<Prisma.ModelName>]: Pick<Transaction[Model], ReadMethod>
} & Pick<Transaction, '$queryRaw'>

/** A plain connection that holds the write lock inside one transaction. */
export interface MigrationSession {
  execute(script: string): Promise<void>
  query<Row>(sql: string): Promise<Row[]>
}

export interface Engine {
  provider: 'sqlite' | 'postgresql'
  reader: PrismaClient
  writer: PrismaClient
  /** The first statement of every transaction. Rejects if another process holds the lock for long. */
  lock(tx: Transaction): Promise<unknown>
  withMigrationSession(work: (session: MigrationSession) => Promise<void>): Promise<void>
}
