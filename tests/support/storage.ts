import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Client } from 'pg'

async function onServer(sql) {
  const client = new Client(process.env.TEST_DATABASE_URL)
  await client.connect()
  await client.query(sql).finally(() => client.end())
}

/** An empty data folder and, where TEST_DATABASE_URL names a PostgreSQL server, an empty database on it. */
export async function createStorage() {
  const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'almas-test-')), DATABASE_URL: '' }
  const name = `almas_test_${randomBytes(6).toString('hex')}`
  if (process.env.TEST_DATABASE_URL) {
    await onServer(`CREATE DATABASE ${name}`)
    env.DATABASE_URL = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href
  }
  return {
    env,
    async remove() {
      rmSync(env.DATA_DIR, { recursive: true, force: true })
      if (env.DATABASE_URL) await onServer(`DROP DATABASE ${name} WITH (FORCE)`)
    },
  }
}
