import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { Readable } from 'node:stream'
import type { Encrypter } from 'age-encryption'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'

// The library is loaded on first use, so that a salon without off-site copies does not hold it in memory.

const PRIVATE_KEY = /^AGE-SECRET-KEY-\S+/gim

/** Counts the queue in bytes. By default it would take in 16,384 chunks before it made the source wait. */
function webStream(source: Readable): ReadableStream<Uint8Array> {
  const strategy = { highWaterMark: 256 * 1024, size: (chunk: Uint8Array) => chunk.length }
  return Readable.toWeb(source, { strategy }) as ReadableStream<Uint8Array>
}

function chunksOf(stream: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
  return stream as unknown as AsyncIterable<Uint8Array>
}

/** Throws an error for the operator unless each recipient is an age public key. */
export async function encrypterFor(recipients: string[]): Promise<Encrypter> {
  if (recipients.some((recipient) => recipient.match(PRIVATE_KEY)))
    throw new OperatorError(
      'BACKUP_RECIPIENT holds a private key, which must not lie on the server; give the public one, which begins with "age1".',
    )
  const encrypter = new (await import('age-encryption')).Encrypter()
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient)
  } catch {
    throw new OperatorError(
      'BACKUP_RECIPIENT must be an age public key, which begins with "age1"; check that it was copied whole.',
    )
  }
  return encrypter
}

export async function* encrypt(
  plain: AsyncIterable<Uint8Array>,
  encrypter: Encrypter,
): AsyncGenerator<Uint8Array> {
  yield* chunksOf(await encrypter.encrypt(webStream(Readable.from(plain, { objectMode: false }))))
}

/** Yields the plain bytes of an encrypted file. `keyFile` is a file of private keys, as age-keygen writes it. */
export async function* decrypt(file: string, keyFile: string): AsyncGenerator<Uint8Array> {
  const keys = await readFile(keyFile, 'utf8').catch((error: unknown) => {
    // The name is left out, since people paste the key itself in its place.
    throw new OperatorError(`Cannot read the key file (${errorCode(error)}); --identity takes a file's name.`)
  })
  const decrypter = new (await import('age-encryption')).Decrypter()
  try {
    for (const key of keys.trim().match(PRIVATE_KEY) ?? ['']) decrypter.addIdentity(key)
  } catch {
    throw new OperatorError(
      `${keyFile} holds no whole private key, so nothing was changed; it needs the line that begins with AGE-SECRET-KEY-.`,
    )
  }
  const source = createReadStream(file)
  try {
    yield* chunksOf(await decrypter.decrypt(webStream(source)))
  } catch (error) {
    if (errorCode(error)) throw error
    throw new OperatorError(
      /no identity matched/.test((error as Error).message)
        ? `The key in ${keyFile} does not open ${file}, so nothing was changed; use the key that belongs to BACKUP_RECIPIENT.`
        : `${file} is damaged or cut short, so nothing was changed; use another backup.`,
    )
  } finally {
    source.destroy()
  }
}
