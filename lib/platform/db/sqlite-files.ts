import { existsSync, renameSync } from 'node:fs'
import Database from 'better-sqlite3'
import { errorCode } from '@/lib/platform/runtime/operator-error'

/** What SQLite appends to a database's name for the files that belong to it. */
export const SQLITE_SUFFIXES = ['', '-wal', '-shm', '-journal']

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error) ?? '')
}

/** Runs SQLite's integrity check, which reads the whole file. */
export function isDamaged(file: string): boolean {
  const database = new Database(file, { readonly: true })
  try {
    return database.pragma('integrity_check(1)', { simple: true }) !== 'ok'
  } catch (error) {
    if (isCorruption(error)) return true
    throw error
  } finally {
    database.close()
  }
}

export function moveDatabase(from: string, to: string): void {
  for (const suffix of SQLITE_SUFFIXES) if (existsSync(from + suffix)) renameSync(from + suffix, to + suffix)
}
