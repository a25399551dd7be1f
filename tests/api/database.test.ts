import { statSync } from 'node:fs'
import { join } from 'node:path'
import { engine } from '@/lib/platform/db/engine'
import { insertRows } from '@/lib/platform/db/insert-rows'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { atOnce } from '../support/replies'
import { changeSettings, editSalon, useSalon } from '../support/salon'

useSalon()

const openOn = (date) => (tx) => tx.openedHoliday.create({ data: { date } })

/** Starts a write that does `work` and then keeps the lock until `finish` commits it or `fail` rolls it back. */
function heldWrite(work) {
  return new Promise((held) => {
    const done = write(async (tx) => {
      await work(tx)
      await new Promise((commit, rollBack) =>
        held({
          finish: () => (commit(), done),
          fail: () => (rollBack(new Error('given up')), expect(done).rejects.toThrow('given up')),
        }),
      )
    })
  })
}

it('the database refuses a write through `read`', async () => {
  await expect(openOn('2027-03-08')(read)).rejects.toThrow(/read-?only/)
  await expect(read.$queryRaw`DELETE FROM "Therapist" RETURNING "id"`).rejects.toThrow(/read-?only/)
})

it('a write shows only once it is committed', async () => {
  const held = await heldWrite(openOn('2027-03-08'))
  const meanwhile = await read.openedHoliday.count()
  await held.finish()
  expect([meanwhile, await read.openedHoliday.count()]).toEqual([0, 1])
})

it('a rollback takes its own changes and not those of the write behind it', async () => {
  const held = await heldWrite(openOn('2027-03-08'))
  const next = write(openOn('2027-05-01'))
  await held.fail()
  await next
  expect(await read.openedHoliday.findMany()).toEqual([{ date: '2027-05-01' }])
})

it('no write overtakes a check', async () => {
  await atOnce(20, () =>
    write(async (tx) => {
      const { version } = await tx.salon.findFirst()
      await tx.salon.updateMany({ data: { version: version + 1 } })
    }),
  )
  expect((await read.salon.findFirst()).version).toBe(21)
})

it('background writes wait for ordinary ones', async () => {
  const order = []
  const note = (name, background) => write(async () => order.push(name), { background })
  const held = await heldWrite(() => {})
  const waiting = [note('renewal', true), note('booking'), note('throttle', true), note('move')]
  await Promise.all([held.finish(), ...waiting])
  expect(order).toEqual(['booking', 'move', 'renewal', 'throttle'])
})

it('the salon is read once and again after an edit', async () => {
  const salon = await loadSalon()
  expect(await loadSalon()).toBe(salon)
  await changeSettings({ name: 'Sample Salon' })
  expect((await loadSalon()).settings.name).toBe('Sample Salon')
})

it('an edit that is rolled back leaves no trace in the cached salon', async () => {
  const edit = editSalon(async (tx) => {
    await openOn('2027-03-08')(tx)
    await renewRevision(tx)
    throw new Error(`saw ${(await loadSalon(tx)).openedHolidays.size}`)
  })
  await expect(edit).rejects.toThrow('saw 1')
  expect((await loadSalon()).openedHolidays.size).toBe(0)
})

describe('a bulk insert', () => {
  const at = new Date('2027-03-08T09:30:00.250Z')
  const booking = (name, more = {}) => ({
    name,
    locale: 'de',
    searchText: name,
    status: 'confirmed',
    source: 'phone',
    isImported: false,
    startsAt: at,
    endsAt: at,
    createdAt: at,
    ...more,
  })
  const insert = (rows) => write((tx) => insertRows(tx, 'Booking', rows))

  it('stores every kind of column as Prisma reads and compares it', async () => {
    const rows = [
      booking('{"Sample": "O\'Neil"}', { phone: '+49301234567', coursePlaces: [{ name: 'ليزر' }] }),
      booking('007', { isImported: true, email: null }),
    ]
    const ids = await insert(rows)
    const stored = await read.booking.findMany({ where: { startsAt: at }, orderBy: { id: 'asc' } })
    expect(stored).toMatchObject(rows.map((row, index) => ({ ...row, id: ids[index], version: 1 })))
    expect(stored[1]).toMatchObject({ phone: null, coursePlaces: null })
  })

  it('gives the new ids in order, and never that of a deleted row', async () => {
    const [deleted] = await insert([booking('Sample')])
    await write((tx) => tx.booking.delete({ where: { id: deleted } }))
    const names = Array.from({ length: 1200 }, (_, index) => `Sample ${index}`)
    const ids = await insert(names.map((name) => booking(name)))
    const stored = await read.booking.findMany({ select: { id: true, name: true }, orderBy: { id: 'asc' } })
    expect(stored).toEqual(names.map((name, index) => ({ id: ids[index], name })))
    expect(ids[0]).toBeGreaterThan(deleted)
  })

  it('is rolled back with its transaction', async () => {
    await (await heldWrite((tx) => insertRows(tx, 'Booking', [booking('Sample')]))).fail()
    expect(await read.booking.count()).toBe(0)
  })
})

it('a large write is kept, and leaves SQLite no long log', async () => {
  const bytes = new Uint8Array(17 * 1024 * 1024)
  await write((tx) => tx.image.createMany({ data: { id: 'large', width: 1, bytes } }), { large: true })
  expect(await read.image.count()).toBe(1)
  if (engine().provider !== 'sqlite') return
  expect(statSync(join(process.env.DATA_DIR, 'almas.db-wal')).size).toBe(0)
  expect(await write((tx) => tx.$queryRaw`PRAGMA wal_autocheckpoint`)).toEqual([
    { wal_autocheckpoint: 1000n },
  ])
})
