import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { ask, book, freeTimes } from '../support/bookings'
import { LASER_30 } from '../support/guests'
import { signedInAdmin, useSalon } from '../support/salon'
import { addBlock } from '../support/team'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

async function moveTo(timeZone) {
  expect((await admin.put('/api/admin/settings', { timeZone })).body).toMatchObject({ timeZone })
}

const at = (date, time, zone = 'Europe/Berlin') => new Date(toInstant(date, time, zone))

it('bookings read the same afterwards, in winter and summer, and still hold their time', async () => {
  await book(1, { extraServiceIds: [LASER_30] })
  await book(2, { date: '2027-07-06', time: '10:00' })
  await addBlock('17:00-18:00')
  const listed = async () => (await admin.get('/api/admin/bookings')).body
  const seen = async () => [
    (await listed()).map((booking) => ({ ...booking, version: 0 })),
    await freeTimes(),
  ]
  const before = await seen()

  for (const zone of ['Asia/Dubai', 'Asia/Kathmandu', 'America/New_York', 'Europe/Berlin']) {
    await admin.put('/api/admin/settings', { timeZone: zone })
    expect(await seen()).toEqual(before)
    expect(await read.booking.count({ where: { startsAt: at('2027-07-06', '10:00', zone) } })).toBe(1)
    expect((await ask(3)).status).toBe(409)
  }
  // It is the calendar files' SEQUENCE.
  expect(await listed()).toMatchObject([{ version: 5 }, { version: 5 }])
})

it.each(['Asia/Riyadh', 'Australia/Lord_Howe', 'America/Los_Angeles'])(
  'two years of whole-day blocks, past ones too, stay whole days in %s',
  async (zone) => {
    const days = eachDate('2026-01-01', '2027-12-31')
    const blocks = (inZone) =>
      days.map((day) => ({
        startsAt: at(day, '00:00', inZone),
        endsAt: at(addDays(day, 1), '00:00', inZone),
      }))
    await write((tx) => tx.block.createMany({ data: blocks('Europe/Berlin') }))
    await moveTo(zone)
    const select = { startsAt: true, endsAt: true }
    expect(await read.block.findMany({ select, orderBy: { id: 'asc' } })).toEqual(blocks(zone))
  },
)

it('a visit at a time that the new zone skips starts after the gap, and keeps its length', async () => {
  await moveTo('Asia/Dubai')
  const id = await book(1)
  const [startsAt, endsAt] = ['02:30', '03:30'].map((time) => at('2027-03-28', time, 'Asia/Dubai'))
  const lines = { updateMany: { where: {}, data: { startsAt } } }
  await write((tx) => tx.booking.update({ where: { id }, data: { startsAt, endsAt, lines } }))
  await moveTo('Europe/Berlin')
  const row = await read.booking.findFirst({ include: { lines: true } })
  const instants = [row.startsAt, row.lines[0].startsAt, row.endsAt]
  expect(instants.map((each) => toWallClock(+each, 'Europe/Berlin').time)).toEqual([
    '03:00',
    '03:00',
    '04:00',
  ])
})
