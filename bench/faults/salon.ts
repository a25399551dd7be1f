import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { Client } from 'pg'
import { type Server, startAlmas, type Variables } from '../support/almas'
import type { Postgresql } from '../support/postgresql'

/** An empty salon for one trial. */
export interface Salon {
  variables: Variables
  postgresql?: Postgresql
  start(variables?: Variables): Promise<Server>
  /** Runs a statement directly on the database. */
  query<Row>(sql: string): Promise<Row[]>
  /** Ends its servers and deletes its folder. */
  remove(): Promise<void>
}

/** A trial throws if the product fails it, and otherwise says what happened. */
export type Trial = (salon: Salon) => Promise<string>

export function createSalon(postgresql?: Postgresql): Salon {
  const folder = mkdtempSync(join(tmpdir(), 'almas-faults-'))
  const url = postgresql?.createDatabase('almas')
  const variables = { DATA_DIR: folder, DATABASE_URL: url ?? '' }
  const servers: Server[] = []
  let client: Client | undefined
  let database: Database.Database | undefined

  function querySqlite<Row>(sql: string): Row[] {
    database ??= new Database(join(folder, 'almas.db'))
    const statement = database.prepare<[], Row>(sql)
    return statement.reader ? statement.all() : (statement.run(), [])
  }

  async function queryPostgresql<Row>(sql: string): Promise<Row[]> {
    if (!client) {
      client = new Client(url).on('error', () => (client = undefined))
      await client.connect()
    }
    return (await client.query(sql)).rows as Row[]
  }

  return {
    variables,
    postgresql,
    async start(own) {
      const server = await startAlmas({ ...variables, ...own })
      servers.push(server)
      return server
    },
    query: async (sql) => (url ? queryPostgresql(sql) : querySqlite(sql)),
    async remove() {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')))
      await client?.end()
      database?.close()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
