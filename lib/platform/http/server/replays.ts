import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { read } from '@/lib/platform/db/read'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { withEachWrite, write } from '@/lib/platform/db/write'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { randomToken, sign } from '@/lib/platform/runtime/tokens'
import { DAY_MS } from '@/lib/platform/time/dates'
import { AppError, isAppError } from '../errors'

/** How long a replay waits for a reply that follows a saved change. After that, its process is taken to have died. */
const REPLY_WAIT_MS = 10_000
const POLL_MS = 25
const CIPHER = 'aes-256-gcm'
const NO_REPLY = ''

/** One run of a request that carries an Idempotency-Key. */
interface Run {
  /** The same for each replay of the request. */
  id: string
  /** Encrypts the reply. It is made from the request and never stored, so the database alone opens no reply. */
  secret: Buffer
  /** Tells this run from another of the same request. */
  runId: string
  createdAt: Date
}

async function seal(response: Response, { secret }: Run): Promise<string> {
  const plain = JSON.stringify([response.status, [...response.headers], await response.text()])
  const nonce = randomBytes(12)
  const cipher = createCipheriv(CIPHER, secret, nonce)
  const encrypted = Buffer.concat([cipher.update(plain), cipher.final()])
  return [nonce, cipher.getAuthTag(), encrypted].map((part) => part.toString('base64url')).join('.')
}

function unseal(sealed: string, { secret }: Run): Response {
  const [nonce = '', tag = '', encrypted = ''] = sealed.split('.')
  const cipher = createDecipheriv(CIPHER, secret, Buffer.from(nonce, 'base64url'))
  cipher.setAuthTag(Buffer.from(tag, 'base64url'))
  const plain = Buffer.concat([cipher.update(encrypted, 'base64url'), cipher.final()]).toString()
  const [status, headers, body] = JSON.parse(plain) as [number, [string, string][], string]
  return new Response(body || null, { status, headers })
}

function findRow({ id }: Run): Promise<Rows.Replay | null> {
  return read.replay.findUnique({ where: { id } })
}

/** Notes, in the transaction of its change, that a run has done its work. It stops any other run of the request. */
async function markDone(tx: Transaction, { id, runId, createdAt }: Run): Promise<void> {
  const row = await tx.replay.findUnique({ where: { id } })
  if (!row) await tx.replay.create({ data: { id, runId, createdAt } })
  else if (row.runId !== runId) throw new AppError('already_done')
}

/** Stores a run's reply. The change is saved by then, so a failure here must not fail the request. */
async function keepReply(run: Run, response: Response | null): Promise<void> {
  const { id, runId, createdAt } = run
  try {
    const reply = response ? await seal(response, run) : NO_REPLY
    await write(async (tx) => {
      await tx.replay.upsert({ where: { id }, create: { id, runId, createdAt }, update: {} })
      await tx.replay.updateMany({ where: { id, reply: null }, data: { reply } })
    })
  } catch (error) {
    log().error({ failure: describeFailure(error) }, 'reply not kept')
  }
}

async function firstReply(run: Run, first: Rows.Replay): Promise<Response> {
  const age = run.createdAt.getTime() - first.createdAt.getTime()
  const giveUpAt = performance.now() + REPLY_WAIT_MS - Math.max(age, 0)
  let row: Rows.Replay | null = first
  while (row?.reply === null && performance.now() < giveUpAt) {
    await delay(POLL_MS)
    row = await findRow(run)
  }
  if (!row?.reply) throw new AppError('already_done')
  return unseal(row.reply, run)
}

/** How the id of each request under a key begins. */
function idPrefix(key: string): string {
  return `${sign('replay key', key)}.`
}

export async function isSavedUnder(key: string): Promise<boolean> {
  return (await read.replay.count({ where: { id: { startsWith: idPrefix(key) } } })) > 0
}

interface KeyedRequest {
  key: string
  /** What else makes two requests the same: caller, call and body. */
  identity: string
  now: Date
  /** The work goes on while the reply is being sent. */
  isStreamed: boolean
}

/**
 * Answers a request once, and gives each replay the first reply. A request that saved nothing, such as a refused
 * one, leaves no trace, and its replay runs anew.
 */
export async function answerOnce(request: KeyedRequest, answer: () => Promise<Response>): Promise<Response> {
  const whole = `${request.key}\n${request.identity}`
  const run: Run = {
    id: idPrefix(request.key) + sign('replay id', whole),
    secret: Buffer.from(sign('replay secret', whole), 'base64url'),
    runId: randomToken(),
    createdAt: request.now,
  }
  const earlier = await findRow(run)
  if (earlier) return firstReply(run, earlier)

  const [outcome] = await Promise.allSettled([withEachWrite((tx) => markDone(tx, run), answer)])
  const row = await findRow(run)
  // Another run got there first. Its change may be the very reason why this one was refused.
  if (row && row.runId !== run.runId) return firstReply(run, row)

  if (outcome.status === 'rejected') {
    if (!row) throw outcome.reason
    if (!isAppError(outcome.reason)) log().error({ failure: describeFailure(outcome.reason) }, 'reply failed')
    await keepReply(run, null)
    throw new AppError('already_done')
  }
  if (request.isStreamed) void keepReply(run, outcome.value.clone())
  else if (row) await keepReply(run, outcome.value.clone())
  return outcome.value
}

/** Drops every stored reply, since any may name a client who is being erased. A replay still does nothing. */
export async function forgetReplies(tx: Transaction): Promise<void> {
  await tx.replay.updateMany({ where: { reply: { not: NO_REPLY } }, data: { reply: NO_REPLY } })
}

export async function sweepReplays(now: Date): Promise<void> {
  const where = { createdAt: { lt: new Date(now.getTime() - DAY_MS) } }
  if (await read.replay.findFirst({ where, select: { id: true } })) {
    await write((tx) => tx.replay.deleteMany({ where }), { background: true })
  }
}
