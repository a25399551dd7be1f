import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'
import { createGunzip } from 'node:zlib'
import type { Cell } from '@/lib/platform/db/types'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import {
  FORMAT,
  FORMAT_VERSION,
  type Header,
  headerLine,
  type Heading,
  headingLine,
  type Seal,
  sealLine,
} from '../format'
import { decrypt } from '../off-site/server/encryption'

const CHUNK_BYTES = 256 * 1024
/** The longest line that is read. It exceeds any row, yet a file without line breaks cannot fill the memory. */
const MAX_LINE_BYTES = 128 * 1024 * 1024
const OPENING = `{"format":"${FORMAT}"`
const ENCRYPTED_OPENING = 'age-encryption.org/'

/** A backup's path, or that of an off-site copy with the file of the private key that opens it. */
export type BackupFile = string | { path: string; keyFile: string | undefined }

export function pathOf(file: BackupFile): string {
  return typeof file === 'string' ? file : file.path
}

export type Part = { header: Header } | { heading: Heading } | { rows: Cell[][] }

export function damagedBackup(file: string): OperatorError {
  return new OperatorError(`${file} is damaged or cut short, so nothing was changed; use another backup.`)
}

export function newerBackup(file: string): OperatorError {
  return new OperatorError(
    `${file} is from a newer release of Almas, so nothing was changed; install that release.`,
  )
}

async function isEncrypted(file: string): Promise<boolean> {
  const opening = await buffer(createReadStream(file, { end: ENCRYPTED_OPENING.length - 1 }))
  return opening.toString() === ENCRYPTED_OPENING
}

function decrypted(file: string, keyFile: string | undefined): AsyncIterable<Buffer> {
  if (!keyFile)
    throw new OperatorError(
      `${file} is encrypted, so nothing was changed; add --identity and its key's file.`,
    )
  return pipeline(decrypt(file, keyFile), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
}

/** Yields a backup's unpacked bytes. A file that someone has unpacked already is accepted too. */
async function* unpacked(file: string): AsyncGenerator<Buffer> {
  const isPacked = (await buffer(createReadStream(file, { end: 1 }))).toString('hex') === '1f8b'
  const bytes = createReadStream(file, { highWaterMark: CHUNK_BYTES })
  yield* isPacked ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : bytes
}

function isUnpackingFault(error: unknown): boolean {
  return errorCode(error)?.startsWith('Z_') ?? false
}

/** Whether a file begins like a backup. A packed file that cannot be unpacked counts as a damaged backup. */
export async function isBackup(file: string): Promise<boolean> {
  try {
    for await (const chunk of unpacked(file))
      return OPENING.startsWith(chunk.toString('utf8', 0, OPENING.length))
    return false
  } catch (error) {
    if (isUnpackingFault(error)) return true
    throw error
  }
}

async function* lineBatches(file: string, bytes: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let pending: Buffer[] = []
  for await (const chunk of bytes) {
    const end = chunk.lastIndexOf('\n')
    if (end >= 0) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)])
        .toString()
        .split('\n')
      pending = []
    }
    if (pending.push(chunk.subarray(end + 1)) * CHUNK_BYTES > MAX_LINE_BYTES) throw damagedBackup(file)
  }
  if (pending.some(({ length }) => length > 0)) throw damagedBackup(file)
}

async function* parts(file: string, bytes: AsyncIterable<Buffer>): AsyncGenerator<Part> {
  const checksum = createHash('sha256')
  const counts: Seal['rows'] = {}
  let header: Header | undefined
  let heading: Heading | undefined
  let seal: Seal | undefined
  for await (const lines of lineBatches(file, bytes)) {
    let rows: Cell[][] = []
    for (const line of lines) {
      const value: unknown = JSON.parse(line)
      if (seal || typeof value !== 'object' || !value) throw damagedBackup(file)
      if (Array.isArray(value)) {
        if (value.length !== heading?.columns.length) throw damagedBackup(file)
        counts[heading.table] = (counts[heading.table] ?? 0) + 1
        rows.push(value as Cell[])
      } else {
        if (rows.length > 0) yield { rows }
        rows = []
        if ('version' in value && Number(value.version) > FORMAT_VERSION) throw newerBackup(file)
        if (!header) yield { header: (header = headerLine.parse(value)) }
        else if ('sha256' in value) seal = sealLine.parse(value)
        else {
          heading = headingLine.parse(value)
          counts[heading.table] = 0
          yield { heading }
        }
      }
      if (!seal) checksum.update(`${line}\n`)
    }
    if (rows.length > 0) yield { rows }
  }
  if (seal?.sha256 !== checksum.digest('hex') || !isDeepStrictEqual(seal.rows, counts))
    throw damagedBackup(file)
}

/** Yields a backup's parts. They are known to be sound only once the end is reached without an error. */
export async function* readBackup(source: BackupFile): AsyncGenerator<Part> {
  const file = pathOf(source)
  const keyFile = typeof source === 'string' ? undefined : source.keyFile
  try {
    if (await isEncrypted(file)) yield* parts(file, decrypted(file, keyFile))
    else if (await isBackup(file)) yield* parts(file, unpacked(file))
    else throw new OperatorError(`${file} is not a backup made by Almas, so nothing was changed.`)
  } catch (error) {
    if (isUnpackingFault(error) || ['SyntaxError', 'ZodError'].includes((error as Error).name))
      throw damagedBackup(file)
    if (!errorCode(error)) throw error
    throw new OperatorError(
      `Cannot read ${file} (${errorCode(error)}); name a backup file that this user may read.`,
    )
  }
}
