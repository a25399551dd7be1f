import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { queueReminders } from '@/lib/messaging/notices/server/queue-reminders'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { assertWithinLimits, spendUse } from '@/lib/platform/http/server/throttle'
import { log } from '@/lib/platform/runtime/log'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { keepBackup } from '@/lib/transfer/backup/server/backup-folder'
import { restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { followClock } from '@/lib/transfer/upkeep/server/follow-clock'
import { runRetention } from '@/lib/transfer/upkeep/server/run-retention'
import { book } from '../support/bookings'
import { signIn } from '../support/caller'
import { addConsultation } from '../support/consent'
import { guestRequest } from '../support/guests'
import { queueNotices, useMailServer } from '../support/mail'
import { NOW, OWNER } from '../support/owner'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()
const smtp = useMailServer()
const wait = (ms) => setClock(Date.now() + ms)

let admin
beforeEach(async () => (admin = await signedInAdmin()))

describe('retention', () => {
  const folder = () => join(process.env.DATA_DIR, 'backups')
  const backups = () => (existsSync(folder()) ? readdirSync(folder()) : [])
  const run = () => runRetention(new Date())
  const clients = () => read.client.count({ where: { erasedAt: null } })
  const held = async () => (await admin.get('/api/admin/retention-hold')).body.hold
  const countsOf = ({ due }) => Object.fromEntries(due.map(({ kind, count }) => [kind, count]))

  async function agree(counts, more) {
    const { status } = await admin.post('/api/admin/retention-hold', { counts, ...more })
    await run()
    return status
  }

  async function leapTo(instant) {
    setClock(instant)
    admin = await signIn(visitor(), OWNER)
    await run()
  }

  function addInactive(count) {
    const client = { name: 'Sample', foldedName: 'sample', searchText: 'sample', locale: 'de' }
    const data = Array(count).fill({ ...client, createdAt: new Date('2010-01-01') })
    return write((tx) => tx.client.createMany({ data }))
  }

  it.each([
    ['has run before', run],
    ['has never run', () => {}],
  ])('erases nothing in 2038 if it %s, and forgets the matter once the clock is right', async (_, before) => {
    await book(1)
    await addConsultation(admin, 1)
    await before()
    await leapTo('2038-01-10T12:00:00Z')
    await leapTo('2038-01-10T13:00:00Z')
    expect([await clients(), await read.consultation.count()]).toEqual([1, 1])
    const hold = await held()
    expect(hold).toMatchObject({ reason: 'clock', lastSeenOn: '2027-03-01', today: '2038-01-10' })
    expect(hold.clients).toEqual([{ id: 1, name: 'Sample Guest 1' }])
    expect(countsOf(hold)).toMatchObject({ clients: 1, consultations: 1 })

    setClock(NOW)
    expect(await held()).toBeNull()
    expect(await agree(countsOf(hold))).toBe(409)
    expect([await clients(), backups()]).toEqual([1, []])
  })

  it('goes on after a yes to a long pause, with a backup that brings everything back', async () => {
    await book(1)
    await run()
    await leapTo('2038-01-10T12:00:00Z')
    expect(await agree(countsOf(await held()))).toBe(200)
    expect([await clients(), await held()]).toEqual([0, null])
    expect((await admin.get('/api/admin/changes?entity=retention')).body).toMatchObject([
      { username: OWNER.username },
    ])
    await restoreBackup(join(folder(), backups()[0]), process.cwd(), new Date())
    expect(await clients()).toBe(1)
  })

  it('asks nothing after a holiday of three weeks, and goes on within a day', async () => {
    await run()
    await addInactive(1)
    await leapTo('2027-03-22T08:00:00Z')
    expect([await held(), await clients()]).toEqual([null, 1])
    for (let hour = 0; hour < 14; hour++) await run()
    expect([await held(), await clients()]).toEqual([null, 0])
  })

  it('asks about the clock if a leap of three weeks would take many', async () => {
    await run()
    await addInactive(10)
    await leapTo('2027-03-22T08:00:00Z')
    expect(await held()).toMatchObject({ reason: 'clock', lastSeenOn: '2027-03-01' })
  })

  it('erases a few unasked, after a backup unless one of the last day exists', async () => {
    await addInactive(9)
    await run()
    expect([await clients(), backups()]).toEqual([0, ['before-erasure-2027-03-01T080000.000Z.almas']])
    wait(2 * DAY_MS)
    await keepBackup('daily', new Date())
    await addInactive(1)
    await run()
    expect([await clients(), backups().length]).toEqual([0, 2])
  })

  it('holds many, and a yes covers no more than was shown, and only once', async () => {
    await addInactive(10)
    await run()
    expect(await held()).toMatchObject({ reason: 'many', due: [{ kind: 'clients', count: 10, total: 10 }] })
    await addInactive(1)
    expect([await agree({ clients: 10 }), await clients()]).toEqual([409, 11])
    expect([await agree({ clients: 11 }), await clients()]).toEqual([200, 0])
    await addInactive(10)
    await run()
    expect([(await held()).reason, await clients()]).toEqual(['many', 10])
  })

  it('erases nothing without a backup, unless an admin who knows of the failure says so', async () => {
    log().level = 'silent'
    writeFileSync(folder(), '')
    await addInactive(10)
    await run()
    await agree({ clients: 10 }, { withoutBackup: true })
    expect([(await held()).hasBackupFailed, await clients()]).toEqual([true, 10])
    await agree({ clients: 10 }, { withoutBackup: true })
    expect(await clients()).toBe(0)

    await addInactive(1)
    await run()
    expect([(await held()).reason, await clients()]).toEqual(['noBackup', 1])
    rmSync(folder())
    await run()
    expect([await held(), await clients()]).toEqual([null, 0])
  })
})

describe('a clock that was a day ahead and is put right', () => {
  const LATER = { date: '2027-03-03', time: '10:00' }

  async function whileAhead(work) {
    wait(DAY_MS)
    await followClock(new Date())
    await work()
    wait(-DAY_MS)
    await followClock(new Date())
  }

  async function guestMailsAfter(ms) {
    wait(ms)
    await queueReminders(new Date())
    return (await smtp.deliver()).filter(({ recipients }) => recipients.includes('guest1@example.org')).length
  }

  it.each([
    ['an event', () => {}],
    ['a queued mail', queueNotices],
  ])('does not hold back %s', async (_, advance) => {
    await whileAhead(() => book(1, LATER).then(advance))
    expect(await guestMailsAfter(MINUTE_MS)).toBe(1)
  })

  it('lets a lease run its usual time and no longer', async () => {
    await whileAhead(async () => {
      await book(1, LATER).then(queueNotices)
      const data = { status: 'sending', dueAt: new Date(Date.now() + 2 * MINUTE_MS) }
      await write((tx) => tx.notice.updateMany({ data }))
    })
    expect([await guestMailsAfter(MINUTE_MS), await guestMailsAfter(MINUTE_MS)]).toEqual([0, 1])
  })

  it('still reminds a guest who seemed to have booked at the last moment', async () => {
    await whileAhead(async () => {
      wait(3 * HOUR_MS)
      admin = await signIn(visitor(), OWNER)
      await admin.post('/api/admin/bookings', guestRequest(1, { ...LATER, status: 'confirmed' }))
      expect(await guestMailsAfter(MINUTE_MS)).toBe(1)
      wait(-3 * HOUR_MS)
    })
    expect(await guestMailsAfter(DAY_MS + HOUR_MS)).toBe(1)
  })

  it('shuts nobody out, and limits still hold', async () => {
    const limits = [{ subject: 'sample', max: 1, windowMs: HOUR_MS }]
    const spend = () => write((tx) => spendUse(tx, limits, new Date()))
    await whileAhead(spend)
    await spend()
    await expect(assertWithinLimits(limits, new Date())).rejects.toMatchObject({ code: 'rate_limited' })
  })

  it('gives no sign-in a longer life', async () => {
    await whileAhead(() => signIn(visitor(), OWNER))
    expect(await read.signIn.count({ where: { lastSeenAt: { gt: new Date() } } })).toBe(0)
  })
})
