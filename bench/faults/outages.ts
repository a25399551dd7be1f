import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { type Caller, createCaller, type Reply } from '../support/caller'
import { bodyOf, bookAnyTime, guestStream, inParallel, request } from './guests'
import { assertSoundLedger } from './ledger'
import type { Salon, Trial } from './salon'

const DISK_MEGABYTES = 40

function assertUnavailable(reply: Reply): void {
  assert.deepEqual([reply.status, bodyOf(reply).code], [503, 'unavailable'])
  assert.ok(reply.headers['retry-after'])
}

/** Books before, into and after an outage, all through one running server. */
async function bookThrough(
  salon: Salon,
  caller: Caller,
  begin: () => void,
  end: () => void,
): Promise<string> {
  const nextGuest = guestStream(170)
  const acknowledged: string[] = []
  const refused = await inParallel(4, async () => {
    for (;;) {
      const reply = await bookAnyTime(caller, nextGuest)
      if (reply.status >= 300) return reply
      if (acknowledged.push(reply.wish.email) === 20) begin()
    }
  })
  refused.forEach(assertUnavailable)
  assert.equal((await caller.send('GET', '/api/test')).status, 200)

  end()
  const endedAt = performance.now()
  while ((await caller.send('GET', '/api/health')).status !== 200) {
    assert.ok(performance.now() - endedAt < 10_000, 'The server did not recover.')
    await delay(50)
  }
  await assertSoundLedger(salon, acknowledged)
  for (const { wish } of refused) {
    const { status } = await request(caller, wish)
    assert.ok(status < 300 || status === 409, `A repeated request got ${status}.`)
  }
  const { status, wish } = await bookAnyTime(caller, nextGuest)
  assert.ok(status < 300)
  await assertSoundLedger(salon, [...acknowledged, wish.email])
  return `503 after ${acknowledged.length} bookings, all kept; booking again without a restart`
}

export const databaseRestart: Trial = async (salon) => {
  const { postgresql } = salon
  if (!postgresql) return 'does not apply'
  const caller = createCaller((await salon.start()).port)
  return bookThrough(salon, caller, () => postgresql.stop('immediate'), postgresql.start)
}

function fill(file: string): void {
  assert.throws(() => writeFileSync(file, Buffer.alloc(DISK_MEGABYTES * 2 ** 20)), { code: 'ENOSPC' })
}

/** Fills a small file system under the database. PostgreSQL's log stays outside it, or it would shut down. */
export const fullDisk: Trial = async (salon) => {
  const disk = salon.postgresql
    ? mkdtempSync(join(tmpdir(), 'almas-disk-'))
    : (salon.variables.DATA_DIR ?? '')
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_MEGABYTES}m`, 'tmpfs', disk]).status !== 0)
    return 'NOT RUN: mounting a small file system needs root'
  const ballast = join(disk, 'ballast')
  try {
    if (salon.postgresql) {
      execFileSync('chown', ['postgres', disk])
      chmodSync(disk, 0o700)
      await salon.query(`CREATE TABLESPACE small LOCATION '${disk}'`)
      await salon.query('ALTER ROLE postgres SET default_tablespace = small')
    }
    const caller = createCaller((await salon.start()).port)
    return await bookThrough(
      salon,
      caller,
      () => fill(ballast),
      () => rmSync(ballast),
    )
  } finally {
    // Unmount lazily, since the servers still have files open there.
    execFileSync('umount', ['--lazy', disk])
    if (salon.postgresql) rmSync(disk, { recursive: true })
  }
}
