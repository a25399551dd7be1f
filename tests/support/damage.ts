import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { runSql } from './storage'

const PAGE_BYTES = 4096

/** Zeroes the first page of a table and of its indexes. Another process does it, or SQLite would lose its locks. */
export async function zeroPagesOf(env, table) {
  await runSql(env, 'PRAGMA wal_checkpoint(TRUNCATE)')
  const file = join(env.DATA_DIR, 'almas.db')
  for (const { rootpage } of await runSql(
    env,
    `SELECT rootpage FROM sqlite_schema WHERE tbl_name = '${table}'`,
  )) {
    const place = [`of=${file}`, `bs=${PAGE_BYTES}`, `seek=${rootpage - 1}`, 'count=1', 'conv=notrunc']
    execFileSync('dd', ['if=/dev/zero', ...place], { stdio: 'ignore' })
  }
}
