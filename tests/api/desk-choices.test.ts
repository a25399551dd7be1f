import { undoOf } from '@/components/admin/bookings/desk/undo'
import { book } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { changeSettings, signedInStaff, useSalon } from '../support/salon'
import { addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon()

let desk
beforeEach(async () => {
  desk = await signedInStaff()
})

const ask = (query) => desk.get(`/api/admin/free-times?${new URLSearchParams({ date: TOMORROW, ...query })}`)
const times = async (query) => (await ask({ serviceIds: FACIAL_60, ...query })).body

describe('free times for staff', () => {
  it('ignore notice and horizon', async () => {
    await changeSettings({ noticeMinutes: 24 * 60 })
    expect((await times({ date: '2027-03-01' })).availableSlots[0]).toBe('10:00')
    expect((await times({ date: '2029-03-06' })).availableSlots[0]).toBe('10:00')
  })

  it('judge a wish off the grid, and name the nearest times to one that is taken', async () => {
    await book(1)
    expect(await times({ time: '15:10' })).toMatchObject({ isTaken: false, nearest: [] })
    const { isTaken, nearest } = await times({ time: '14:00' })
    expect(isTaken).toBe(true)
    expect(nearest.map(({ time }) => time)).toEqual(['12:30', '13:00', '15:00', '15:30'])
  })

  it('lead from a holiday to the nearest open day', async () => {
    const { availableSlots, nearest } = await times({ date: '2027-03-08', time: '14:00' })
    expect(availableSlots).toEqual([])
    expect(nearest).toContainEqual({ date: '2027-03-09', time: '14:00' })
  })

  it('leave out the booking being moved, and keep its booked duration', async () => {
    const bookingId = await book(1)
    await book(2, { time: '15:30' })
    await changeService(FACIAL_60, { duration: 120, isActive: false })
    const { availableSlots } = (await ask({ bookingId })).body
    expect(availableSlots).toEqual(expect.arrayContaining(['14:00', '14:30']))
    expect(availableSlots).not.toContain('15:00')
  })

  it("are one therapist's if she is named", async () => {
    await book(1)
    await addTherapist()
    expect((await times({ time: '14:00' })).isTaken).toBe(false)
    expect((await times({ time: '14:00', therapistId: FIRST_THERAPIST })).isTaken).toBe(true)
  })

  it('refuse what does not exist', async () => {
    expectInvalid(await ask({ serviceIds: 999 }), 'serviceIds')
    expect((await ask({ bookingId: 999 })).status).toBe(404)
  })
})

it('offers the most booked services first, and no inactive one', async () => {
  await book(1, { service: LASER_30 })
  await changeService(FACIAL_60, { isActive: false })
  const ids = (await desk.get('/api/admin/bookable-services')).body.map(({ id }) => id)
  expect(ids[0]).toBe(LASER_30)
  expect(ids).not.toContain(FACIAL_60)
})

it('makes one booking of a request that is sent twice under one key', async () => {
  await addTherapist()
  const enter = async (changes) =>
    (await desk.post('/api/admin/bookings', guestRequest(1, changes), { 'Idempotency-Key': 'one' })).body.id
  const [first, second] = await Promise.all([enter(), enter()])
  expect(second).toBe(first)
  expect(await enter({ time: '16:00' })).toBe(first + 1)
})

it("undoes a move, with the therapist and the guest's wish for her", async () => {
  const therapistId = await addTherapist()
  const path = `/api/admin/bookings/${await book(1, { therapistId: FIRST_THERAPIST })}`
  const { body: before } = await desk.get(path)
  const { body: after } = await desk.put(path, { time: '16:00', therapistId })
  expect(after.hasChosenTherapist).toBe(false)
  expect((await desk.put(path, undoOf(before, after))).body).toEqual({
    ...before,
    version: after.version + 1,
  })
})
