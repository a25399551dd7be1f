import { randomBytes } from 'node:crypto'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { Client } from 'pg'

async function onServer(sql, url = process.env.TEST_DATABASE_URL) {
  const client = new Client(url)
  await client.connect()
  return (await client.query(sql).finally(() => client.end())).rows
}

/** Runs one statement in a storage's database, past the product, and resolves to its rows. */
export async function runSql({ DATA_DIR, DATABASE_URL }, sql) {
  if (DATABASE_URL) return onServer(sql, DATABASE_URL)
  const database = new Database(join(DATA_DIR, 'almas.db'))
  try {
    const statement = database.prepare(sql)
    return statement.reader ? statement.all() : (statement.run(), [])
  } finally {
    database.close()
  }
}

/** An empty data folder and, where TEST_DATABASE_URL names a PostgreSQL server, an empty database on it. */
export async function createStorage({ sqlite = !process.env.TEST_DATABASE_URL } = {}) {
  const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'almas-test-')), DATABASE_URL: '' }
  const name = `almas_test_${randomBytes(6).toString('hex')}`
  if (!sqlite) {
    await onServer(`CREATE DATABASE ${name}`)
    env.DATABASE_URL = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href
  }
  async function remove() {
    rmSync(env.DATA_DIR, { recursive: true, force: true })
    if (!sqlite) await onServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`)
  }
  return {
    env,
    name,
    remove,
    /** Replaces everything with a copy of another storage. Nothing may be connected to either. */
    async copyFrom(source) {
      await remove()
      cpSync(source.env.DATA_DIR, env.DATA_DIR, { recursive: true })
      if (!sqlite) await onServer(`CREATE DATABASE ${name} TEMPLATE ${source.name}`)
    },
  }
}
