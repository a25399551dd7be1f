import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { ask, book } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { changeSettings, signedInAdmin, useSalon, visitor } from '../support/salon'
import { addTherapist, changeService } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const get = async (id) => (await admin.get(`/api/admin/bookings/${id}`)).body
const put = async (id, update) => (await admin.put(`/api/admin/bookings/${id}`, update)).body
const idsOf = ({ treatments }) => treatments.map(({ id }) => id)

async function startCourse(bookingIds) {
  const offer = { courseVisits: 3, coursePriceMills: 100_000, courseMinDays: 1, courseRecommendedDays: 7 }
  await changeService(FACIAL_60, offer)
  return (await admin.post('/api/admin/courses', { clientId: 1, serviceId: FACIAL_60, bookingIds })).body.id
}

describe('a line', () => {
  it('keeps its id when the visit is moved, handed over, cancelled, restored, reordered and added to', async () => {
    const id = await book(1, { extraServiceIds: [LASER_30] })
    const [facial, laser] = idsOf(await get(id))
    for (const update of [
      { time: '16:00' },
      { therapistId: await addTherapist() },
      { status: 'cancelled' },
      { status: 'confirmed' },
    ]) {
      expect(idsOf(await put(id, update))).toEqual([facial, laser])
    }
    expect(idsOf(await put(id, { serviceIds: [LASER_30, FACIAL_60] }))).toEqual([laser, facial])
    expect(idsOf(await put(id, { serviceIds: [FACIAL_60, LASER_60, FACIAL_60] }))).toEqual([
      facial,
      laser + 1,
      laser + 2,
    ])
    expect(idsOf(await put(id, { serviceIds: [LASER_60] }))).toEqual([laser + 1])
  })

  it("keeps its list price beside a course's share, and costs it again outside the course", async () => {
    await changeService(FACIAL_60, { priceMills: 49_000 })
    const id = await book(1)
    const [line] = (await get(id)).treatments
    const course = await startCourse([id])
    await changeService(FACIAL_60, { priceMills: 99_000 })
    expect((await put(id, { time: '16:00' })).treatments).toMatchObject([
      { id: line.id, price: 33.34, listPrice: 49 },
    ])
    await admin.delete(`/api/admin/courses/${course}/visits/${id}`)
    expect((await get(id)).treatments).toMatchObject([{ id: line.id, price: 49, listPrice: 49 }])
  })
})

describe('a change to a booking', () => {
  let token
  beforeEach(async () => {
    await changeSettings({ cutoffMinutes: 0 })
    token = { 'x-visit-token': (await ask(1)).body.manageUrl.split('#')[1] }
  })

  const traces = async () => ({
    version: (await get(1)).version,
    logged: await read.change.count({ where: { entity: 'booking', entityId: 1 } }),
    events: await read.event.count({ where: { bookingId: 1 } }),
  })

  it.each([
    ['staff cancel it', () => put(1, { status: 'cancelled' })],
    [
      'staff decline it silently',
      () => admin.post('/api/admin/bookings/decline', { ids: [1], notify: false }),
    ],
    ['the guest cancels it', () => visitor().delete('/api/visit', token)],
    ['the guest moves it', () => visitor().put('/api/visit', { date: TOMORROW, time: '16:00' }, token)],
    [
      "the client's address is corrected",
      () => admin.put('/api/admin/clients/1', { email: 'new@example.org' }),
    ],
    [
      'the client becomes a member',
      () =>
        admin.post('/api/admin/memberships', {
          clientId: 1,
          type: 'gold',
          applyToUpcoming: true,
        }),
    ],
    ['it joins a course', () => startCourse([1])],
  ])('raises the version, is logged and appends an event, once each, when %s', async (_, change) => {
    await change()
    expect(await traces()).toEqual({ version: 2, logged: 2, events: 2 })
  })

  it.each([
    [
      'nothing differs',
      () => put(1, { status: 'pending', time: '14:00', name: guestRequest(1).name, serviceIds: [FACIAL_60] }),
    ],
    ['it is refused', () => put(1, { note: 'Sample note', time: '23:00' })],
    [
      'its reminder is ticked off',
      () => admin.put('/api/admin/reminders/1', { isOpened: true, date: TOMORROW, time: '14:00' }),
    ],
  ])('leaves no trace when %s', async (_, change) => {
    await change()
    expect(await traces()).toEqual({ version: 1, logged: 1, events: 1 })
  })
})

describe('an accepted overbooking', () => {
  const affectedIds = async () => (await admin.get('/api/admin/affected-bookings')).body.map(({ id }) => id)
  const moveDespite = async (id, time) => put(id, { time, overbook: (await put(id, { time })).overbook })

  it('outlives the change log', async () => {
    await moveDespite(await book(1), '20:00')
    await write((tx) => tx.change.deleteMany())
    expect([(await get(1)).time, await affectedIds()]).toEqual(['20:00', []])
  })

  it('is asked about again after an edit of the hours', async () => {
    await moveDespite(await book(1), '20:00')
    const closed = { label: 'Sample closure', from: TOMORROW, to: TOMORROW, hours: Array(7).fill([]) }
    expect((await admin.post('/api/admin/special-hours', closed)).body.affectedBookings).toMatchObject([
      { id: 1 },
    ])
  })

  it('ends when the booking moves to a free time', async () => {
    await moveDespite(await book(1), '20:00')
    await put(1, { time: '19:00' })
    await changeSettings({ openingHours: Array(7).fill([{ start: '10:00', end: '18:00' }]) })
    expect(await affectedIds()).toEqual([1])
  })
})
