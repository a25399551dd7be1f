import { findAffectedBookings } from '@/lib/bookings/affected/server/find-affected-bookings'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { book } from '../support/bookings'
import { LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { changeSettings, editSalon, setClock, signedInStaff, useSalon } from '../support/salon'
import { everyDay } from '../support/schedule-builders'
import { addBlock, addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

async function affected(dates = {}) {
  const search = { now: new Date(), locale: 'en', ...dates }
  const bookings = await findAffectedBookings(read, await loadSalon(), search)
  return Object.fromEntries(bookings.map(({ id, conflicts }) => [id, conflicts.map(({ kind }) => kind)]))
}

it('finds what a block overlaps, within the dates, until it is over or cancelled', async () => {
  await book(1, { time: '13:00' })
  const hit = await book(2, { extraServiceIds: [LASER_30] })
  const cancelled = await book(3, { time: '15:30' })
  await write((tx) => tx.booking.update({ where: { id: cancelled }, data: { status: 'cancelled' } }))
  expect(await affected()).toEqual({})

  await addBlock('14:00-16:00')
  expect(await affected({ from: TOMORROW, to: TOMORROW })).toEqual({ [hit]: ['block'] })
  expect([await affected({ from: '2027-03-03' }), await affected({ to: '2027-03-01' })]).toEqual([{}, {}])
  setClock('2027-03-02T15:29+01:00')
  expect(await affected()).toEqual({ [hit]: ['block'] })
  setClock('2027-03-02T15:30+01:00')
  expect(await affected()).toEqual({})
})

it.each([
  ['off-shift', { worksOpeningHours: false, shifts: everyDay('10:00-14:30') }],
  ['skill', { performsAllServices: false }],
  ['no-therapist', { isActive: false }],
])('reports %s of her own therapist, though a colleague is free', async (kind, data) => {
  const id = await book(1)
  await addTherapist()
  await editSalon((tx) => tx.therapist.update({ where: { id: FIRST_THERAPIST }, data }))
  expect(await affected()).toEqual({ [id]: [kind] })
})

it('reports shorter hours and a new holiday', async () => {
  await changeSettings({ holidayRegion: '' })
  const [late, onHoliday] = [await book(1, { time: '19:00' }), await book(2, { date: '2027-03-08' })]
  await changeSettings({ holidayRegion: 'DE-BE', openingHours: everyDay('10:00-18:00') })
  expect(await affected()).toEqual({ [late]: ['closed'], [onHoliday]: ['holiday'] })
})

it('reports equipment only where the remaining units are too few', async () => {
  await addTherapist()
  const equipmentId = await addEquipment({ units: 2, serviceIds: [LASER_60] })
  await book(1, { service: LASER_60, time: '10:00' })
  const [first, second] = [await book(2, { service: LASER_60 }), await book(3, { service: LASER_60 })]
  expect(await affected()).toEqual({})
  await addBlock('10:00-20:00', { equipmentId, units: 1 })
  expect(await affected()).toEqual({ [first]: ['block', 'equipment'], [second]: ['block', 'equipment'] })
})

it('reads more bookings than SQLite takes ids in one query', async () => {
  const { lines, ...booking } = await read.booking.findUnique({
    where: { id: await book(1) },
    include: { lines: true },
  })
  const ids = Array.from({ length: 1100 }, (_, index) => index + 2)
  await write(async (tx) => {
    await tx.booking.createMany({ data: ids.map((id) => ({ ...booking, id })) })
    await tx.bookingLine.createMany({ data: ids.map((id) => ({ ...lines[0], id, bookingId: id })) })
  })
  await addBlock('14:00-15:00')
  expect(Object.keys(await affected())).toHaveLength(1101)
  expect((await (await signedInStaff()).get('/api/admin/bookings?limit=1000')).body).toHaveLength(1000)
})
