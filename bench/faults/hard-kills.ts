import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { seededRandom } from '@/lib/demo/random'
import { createCaller, signInOwner } from '../support/caller'
import { guestStream, inParallel, request, type Wish } from './guests'
import { assertSoundLedger } from './ledger'
import { type Mailbox, openMailbox } from './mailbox'
import type { Salon, Trial } from './salon'

const KILLS = 50
const GUESTS_AT_ONCE = 4
/** A mail that was being sent at a kill waits two minutes for its lease to end. */
const MAIL_PATIENCE_MS = 300_000

async function bookUnderFire(salon: Salon, mailbox: Mailbox): Promise<string[]> {
  const [random, nextGuest] = [seededRandom(3), guestStream(170)]
  const acknowledged: string[] = []
  const unanswered: Wish[] = []
  for (let kill = 0; kill < KILLS; kill++) {
    const server = await salon.start(mailbox.variables)
    const caller = createCaller(server.port)
    let killed: Promise<unknown> | undefined
    await inParallel(GUESTS_AT_ONCE, async () => {
      for (;;) {
        // A guest whose reply was lost asks again with the same key, as the wizard does.
        const wish = unanswered.shift() ?? nextGuest()
        const reply = await request(caller, wish).catch(() => undefined)
        if (!reply) return void unanswered.push(wish)
        assert.ok(reply.status < 300 || reply.status === 409, `A booking got ${reply.status}.`)
        if (reply.status < 300) acknowledged.push(wish.email)
        killed ??= delay(random.between(20, 500)).then(() => server.stop('SIGKILL'))
      }
    })
    await killed
  }
  return acknowledged
}

export const hardKills: Trial = async (salon) => {
  const mailbox = await openMailbox()
  try {
    const first = await salon.start()
    const owner = await signInOwner(first.port)
    for (const name of ['Sample A', 'Sample B']) await owner.json('POST', '/api/admin/therapists', { name })
    await first.stop()

    const acknowledged = await bookUnderFire(salon, mailbox)
    await salon.start(mailbox.variables)
    const stored = await assertSoundLedger(salon, acknowledged)
    const withoutMail = (): string[] => stored.filter((email) => !mailbox.received.has(email))
    const giveUpAt = Date.now() + MAIL_PATIENCE_MS
    while (withoutMail().length > 0 && Date.now() < giveUpAt) await delay(500)
    assert.deepEqual(withoutMail(), [], 'A mail is lost.')

    const mails = stored.map((email) => mailbox.received.get(email) ?? [])
    assert.ok(
      mails.every((ids) => new Set(ids).size === 1),
      'A guest got two different mails.',
    )
    const repeats = mails.filter((ids) => ids.length > 1).length
    return `${KILLS} kills, ${acknowledged.length} acknowledged bookings kept and mailed; ${repeats} mails arrived twice`
  } finally {
    mailbox.close()
  }
}
