import { write } from '@/lib/platform/db/write'
import { book } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { editSalon, signedInStaff, useSalon } from '../support/salon'
import { addBlock, addEquipment, addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon()

let desk
beforeEach(async () => {
  desk = await signedInStaff()
})

const ask = (query) => desk.get(`/api/admin/diary?${new URLSearchParams(query)}`)
const daysOf = async (from, to = from) => (await ask({ from, to })).body.days

async function overbook(n, changes) {
  const request = guestRequest(n, changes)
  const { body } = await desk.post('/api/admin/bookings', request)
  return (await desk.post('/api/admin/bookings', { ...request, overbook: body.overbook })).body.id
}

it('gives a day with its hours, shifts, blocks, treatments, clean-up and equipment', async () => {
  const second = await addTherapist({ shifts: ['08:00-13:00', '14:00-16:00'] })
  const laser = await addEquipment({ units: 2, serviceIds: [LASER_30] })
  await changeService(LASER_30, { cleanupMinutes: 10 })
  await addBlock('10:00-11:00', { therapistId: second, reason: 'Training' })
  await addBlock('17:00-18:00', { equipmentId: laser, units: 1 })
  await book(1, { service: LASER_30, extraServiceIds: [FACIAL_60], therapistId: FIRST_THERAPIST })

  const { body } = await ask({ from: TOMORROW })
  expect(body.days).toMatchObject([
    {
      date: TOMORROW,
      open: [{ start: '10:00', end: '20:00' }],
      holiday: null,
      therapists: [
        { id: FIRST_THERAPIST, working: [{ start: '10:00', end: '20:00' }] },
        {
          id: second,
          working: [
            { start: '10:00', end: '13:00' },
            { start: '14:00', end: '16:00' },
          ],
        },
      ],
      blocks: [
        { start: '10:00', end: '11:00', therapistId: second, equipmentName: null, reason: 'Training' },
        { start: '17:00', end: '18:00', therapistId: null, equipmentName: 'Laser', units: 1 },
      ],
      bookings: [
        {
          name: 'Sample Guest 1',
          treatments: [
            { time: '14:00', duration: 30, cleanupMinutes: 10, equipment: ['Laser'] },
            { time: '14:40', duration: 60, equipment: [] },
          ],
        },
      ],
    },
  ])
})

it('names a holiday, and tells it from a weekly closing day', async () => {
  const days = await daysOf('2027-03-05', '2027-03-09')
  expect(days.map(({ open }) => open.length)).toEqual([0, 1, 1, 0, 1])
  expect(days.map(({ holiday }) => holiday)).toEqual([null, null, null, 'International Women’s Day', null])
})

it('cuts a block of several days to each of them', async () => {
  const data = {
    startsAt: new Date('2027-03-02T15:00:00+01:00'),
    endsAt: new Date('2027-03-04T00:00:00+01:00'),
  }
  await write((tx) => tx.block.create({ data }))
  const days = await daysOf('2027-03-01', '2027-03-04')
  expect(days.map(({ blocks }) => blocks.map(({ start, end }) => `${start}-${end}`))).toEqual([
    [],
    ['15:00-24:00'],
    ['00:00-24:00'],
    [],
  ])
})

it("files bookings by the salon's date, also on the day of a clock change", async () => {
  await overbook(1, { date: '2027-03-27', time: '23:45' })
  const first = await overbook(2, { date: '2027-03-28', time: '00:00' })
  const last = await overbook(3, { date: '2027-03-28', time: '23:45' })
  await overbook(4, { date: '2027-03-29', time: '00:00' })
  const [day] = await daysOf('2027-03-28')
  expect(day.bookings).toMatchObject([
    { id: first, time: '00:00' },
    { id: last, time: '23:45' },
  ])
})

it('carries a visit that runs past midnight over into the next day', async () => {
  const id = await overbook(1, { date: '2027-03-02', time: '23:30' })
  await overbook(2, { date: '2027-03-02', time: '23:00' })

  expect(await daysOf('2027-03-03', '2027-03-04')).toMatchObject([
    { bookings: [], carriedOver: [{ id, endTime: '00:30' }] },
    { carriedOver: [] },
  ])
  await desk.put(`/api/admin/bookings/${id}`, { status: 'cancelled' })
  expect(await daysOf('2027-03-02', '2027-03-03')).toMatchObject([{ carriedOver: [] }, { carriedOver: [] }])
})

it('keeps a therapist who has left only on the days on which she holds a booking', async () => {
  const gone = await addTherapist()
  await book(1, { therapistId: gone })
  const cancelled = await book(2, { therapistId: gone, date: '2027-03-03' })
  await desk.put(`/api/admin/bookings/${cancelled}`, { status: 'cancelled' })
  await editSalon((tx) => tx.therapist.update({ where: { id: gone }, data: { isActive: false } }))

  const [booked, free] = await daysOf(TOMORROW, '2027-03-03')
  expect(booked.therapists).toMatchObject([{ isActive: true }, { id: gone, isActive: false, working: [] }])
  expect(free).toMatchObject({ therapists: [{ id: FIRST_THERAPIST }], bookings: [{ status: 'cancelled' }] })
})

it('gives seven days at most, and refuses dates that make no sense', async () => {
  expect(await daysOf('2027-03-01', '2027-03-07')).toHaveLength(7)
  expectInvalid(await ask({ from: '2027-03-01', to: '2027-03-08' }), 'to')
  expectInvalid(await ask({ from: TOMORROW, to: '2027-03-01' }), 'to')
  expectInvalid(await ask({ from: '2027-02-30' }), 'from')
  expectInvalid(await ask({}), 'from')
})
