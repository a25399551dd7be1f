import { read } from '@/lib/platform/db/read'
import { ask, book, freeTimes } from '../support/bookings'
import { BRIDAL_180, FACIAL_60, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { changeSettings, setClock, signedInStaff, useSalon, visitor } from '../support/salon'
import { addBlock, addEquipment, addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const between = (times, first, last) => times.filter((time) => time >= first && time <= last)
const NOT_FREE = { status: 409, body: { code: 'time_not_free' } }

describe('a therapist', () => {
  it('goes to one of 100 guests who ask at once', async () => {
    expect(countStatuses(await atOnce(100, ask))).toEqual({ 200: 1, 409: 99 })
    expect([await read.booking.count(), await read.client.count()]).toEqual([1, 1])
  })

  it('is held by a pending booking, and the next guest is not told by whom', async () => {
    await book(1)
    expect(between(await freeTimes(), '13:00', '15:00')).toEqual(['13:00', '15:00'])
    expect((await ask(2, { time: '14:30' })).body).toEqual({
      success: false,
      code: 'time_not_free',
      message: 'This time is not available. Please choose another.',
    })
  })

  it('must finish a 180-minute service by closing time', async () => {
    expect((await freeTimes({ serviceId: BRIDAL_180 })).at(-1)).toBe('17:00')
    expect(await ask(1, { service: BRIDAL_180, time: '17:30' })).toMatchObject(NOT_FREE)
  })

  it('cleans up unseen by the guest, even after closing time', async () => {
    await changeService(FACIAL_60, { cleanupMinutes: 15 })
    expect((await ask(1, { time: '10:00' })).body.duration).toBe(60)
    const times = await freeTimes()
    expect([times[0], times.at(-1)]).toEqual(['11:15', '19:00'])
  })

  it('can be asked for, within her shifts and skills', async () => {
    const therapistId = await addTherapist({ serviceIds: [FACIAL_60], shifts: ['14:00-16:00'] })
    expect(await freeTimes({ therapistId })).toEqual(['14:00', '14:30', '15:00'])
    expect(await freeTimes({ therapistId, serviceId: LASER_60 })).toEqual([])
    expect(await ask(1, { therapistId, service: LASER_60 })).toMatchObject(NOT_FREE)

    await book(1, { therapistId })
    expect(await read.bookingLine.findMany()).toMatchObject([{ therapistId }])
    expect(await ask(2, { therapistId })).toMatchObject(NOT_FREE)
    expect((await ask(2)).status).toBe(200)
  })

  it('takes no guest once she has left', async () => {
    const therapistId = await addTherapist({ isActive: false })
    expectInvalid(await ask(1, { therapistId }), 'therapistId')
    await book(1)
    expect(await ask(2)).toMatchObject(NOT_FREE)
  })
})

it('two therapists share one laser', async () => {
  await addTherapist()
  await addEquipment({ serviceIds: [LASER_60, LASER_30] })
  await book(1, { service: LASER_60 })
  expect(await ask(2, { service: LASER_30, time: '14:30' })).toMatchObject(NOT_FREE)
  expect((await ask(2, { service: FACIAL_60, time: '14:30' })).status).toBe(200)
})

it('a visit of 60 and 30 minutes is booked whole or not at all', async () => {
  const visit = { extraServiceIds: [LASER_30] }
  expect((await freeTimes(visit)).at(-1)).toBe('18:30')
  await book(1, { time: '15:00' })
  expect(await ask(2, visit)).toMatchObject(NOT_FREE)
  expect(await read.bookingLine.count()).toBe(1)

  expect((await ask(2, { ...visit, time: '18:30' })).body).toMatchObject({ duration: 90, price: 400 })
  expect((await freeTimes({ serviceId: LASER_30 })).at(-1)).toBe('18:00')
})

describe('a block', () => {
  it('closes the salon, a therapist or a device', async () => {
    await addTherapist()
    await addBlock('10:00-12:00')
    await addBlock('12:00-13:00', { therapistId: FIRST_THERAPIST })
    await addBlock('12:00-15:00', { equipmentId: await addEquipment({ serviceIds: [LASER_60] }) })
    expect((await freeTimes())[0]).toBe('12:00')
    expect((await freeTimes({ therapistId: FIRST_THERAPIST }))[0]).toBe('13:00')
    expect((await freeTimes({ serviceId: LASER_60 }))[0]).toBe('15:00')
  })

  it('leaves the booking under it standing', async () => {
    const id = await book(1)
    await addBlock('10:00-20:00')
    const staff = await signedInStaff()
    const { body } = await staff.put(`/api/admin/bookings/${id}`, { status: 'confirmed' })
    expect(body).toMatchObject({ status: 'confirmed', time: '14:00' })
  })
})

describe('the calendar', () => {
  it('keeps 10:00 at 10:00 across both clock changes', async () => {
    await changeSettings({ horizonDays: 365 })
    for (const date of ['2027-03-27', '2027-03-28', '2027-10-30', '2027-10-31']) {
      await book(1, { date, time: '10:00' })
    }
    const bookings = await read.booking.findMany({ orderBy: { id: 'asc' } })
    const hours = bookings.map(({ startsAt }) => startsAt.toISOString().slice(11, 16))
    expect(hours).toEqual(['09:00', '08:00', '08:00', '09:00'])
  })

  it("gives two hours' notice", async () => {
    setClock('2027-07-06T13:10:00Z')
    expect((await freeTimes({ date: '2027-07-06' }))[0]).toBe('17:30')
    expect(await ask(1, { date: '2027-07-06', time: '17:00' })).toMatchObject(NOT_FREE)
  })

  it.each([
    ['a public holiday', '2027-03-08'],
    ['a Friday', '2027-03-05'],
    ['yesterday', '2027-02-28'],
    ['the day after the horizon', '2027-08-29'],
    ['the earliest date', '1900-01-01'],
    ['the latest date', '2199-12-31'],
  ])('offers and accepts nothing on %s', async (_, date) => {
    expect(await freeTimes({ date })).toEqual([])
    expect(await ask(1, { date })).toMatchObject(NOT_FREE)
  })

  it('is read up to 62 days at a time, both ends included', async () => {
    await book(1)
    const span = (to) => visitor().get(`/api/availability?serviceId=${FACIAL_60}&from=${TOMORROW}&to=${to}`)
    const { days } = (await span('2027-05-02')).body
    expect(days).toHaveLength(62)
    expect(days[0]).toMatchObject({ date: TOMORROW, availableSlots: await freeTimes() })
    expectInvalid(await span('2027-05-03'), 'to')
    expectInvalid(await span('2027-03-01'), 'to')
  })

  it('assumes one grid step without a service, under both of its addresses', async () => {
    const { body } = await visitor().get(`/api/time-slots?date=${TOMORROW}`)
    expect(body.availableSlots.at(-1)).toBe('19:30')
    expect((await visitor().get(`/api/appointments?date=${TOMORROW}`)).body).toEqual(body)
  })
})
