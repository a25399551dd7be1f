import fc from 'fast-check'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { toTime } from '@/lib/platform/time/dates'
import { ask, book, freeTimes } from '../support/bookings'
import { BRIDAL_180, FACIAL_60, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { changeSettings, editSalon, setClock, signedInAdmin, useSalon } from '../support/salon'
import { at } from '../support/schedule-builders'
import { addBlock, addEquipment, addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const SERVICES = [LASER_60, LASER_30, FACIAL_60, BRIDAL_180]
const service = fc.constantFrom(...SERVICES)
const quarterHour = (first, last) =>
  fc.integer({ min: first * 4, max: last * 4 }).map((step) => toTime(step * 15))

const wish = fc.record({
  service,
  extraServiceIds: fc.array(service, { maxLength: 1 }),
  therapist: fc.constantFrom(null, null, 0, 1),
  time: quarterHour(9, 20),
})
const scenario = fc.record({
  clock: quarterHour(0, 13),
  gridMinutes: fc.constantFrom(15, 15, 30, 45),
  cleanupMinutes: fc.constantFrom(0, 10, 30),
  colleague: fc.record({
    serviceIds: fc.subarray(SERVICES, { minLength: 1 }),
    shifts: fc.constantFrom(['10:00-20:00'], ['12:15-18:00'], ['09:00-13:00', '14:00-21:00']),
  }),
  laserUnits: fc.constantFrom(1, 2),
  onlyRecommended: fc.boolean(),
  block: fc.tuple(fc.constantFrom('09:00-10:45', '13:00-13:30'), fc.constantFrom(null, FIRST_THERAPIST)),
  wishes: fc.array(wish, { minLength: 12, maxLength: 12 }),
})

/** Resolves to the ids of the two therapists. */
async function arrange({
  clock,
  gridMinutes,
  cleanupMinutes,
  colleague,
  laserUnits,
  block,
  onlyRecommended,
}) {
  await write(async (tx) => [await tx.booking.deleteMany(), await tx.block.deleteMany()])
  await editSalon(async (tx) => {
    await tx.equipment.deleteMany()
    await tx.therapist.deleteMany({ where: { id: { not: FIRST_THERAPIST } } })
  })
  setClock(at(clock, TOMORROW))
  await changeSettings({ gridMinutes, onlyRecommended })
  await changeService(LASER_60, { cleanupMinutes })
  await addEquipment({ units: laserUnits, serviceIds: [LASER_60, LASER_30] })
  await addBlock(block[0], { therapistId: block[1] })
  return [FIRST_THERAPIST, await addTherapist(colleague)]
}

it('each list of times names the recommended ones, and a busy day offers a guest only those', async () => {
  const admin = await signedInAdmin()
  await book(1, { time: '12:00' })
  const visit = `serviceId=${FACIAL_60}&date=${TOMORROW}&from=${TOMORROW}&to=${TOMORROW}`
  const { body } = await admin.get(`/api/time-slots?${visit}`)
  const morning = (times) => times.filter((time) => time < '12:00')
  expect(morning(body.availableSlots)).toEqual(['10:00', '10:30', '11:00'])
  expect(morning(body.recommended)).toEqual(['10:00', '11:00'])
  expect((await admin.get(`/api/appointments?${visit}`)).body).toEqual(body)
  expect((await admin.get(`/api/availability?${visit}`)).body.days).toEqual([{ date: TOMORROW, ...body }])

  await admin.put('/api/admin/settings', { onlyRecommended: true, busyPercent: 10 })
  expect(await freeTimes()).toEqual(body.recommended)
  expect((await ask(2, { time: '10:30' })).status).toBe(409)
  const atDesk = await admin.get(`/api/admin/free-times?date=${TOMORROW}&serviceIds=${FACIAL_60}`)
  expect(atDesk.body).toMatchObject(body)
})

it('a request succeeds exactly when its time was listed', async () => {
  const outcomes = { 200: 0, 409: 0 }
  const property = fc.asyncProperty(fc.noBias(scenario), async ({ wishes, ...salon }) => {
    const team = await arrange(salon)
    for (const [n, { service, extraServiceIds, therapist, time }] of wishes.entries()) {
      const visit = { extraServiceIds, therapistId: team[therapist] ?? '' }
      const isListed = (await freeTimes({ serviceId: service, ...visit })).includes(time)
      const { status } = await ask(n, { service, time, ...visit })
      expect(status).toBe(isListed ? 200 : 409)
      outcomes[status]++
    }
  })
  await fc.assert(property, { seed: 2027, numRuns: 15, endOnFailure: true })
  expect(Math.min(outcomes[200], outcomes[409])).toBeGreaterThan(20)
})

it("what the salon's guests booked before today decides which of two specialists is kept free", async () => {
  await editSalon((tx) => tx.therapist.updateMany({ data: { isActive: false } }))
  const laser = await addTherapist({ serviceIds: [FACIAL_60, LASER_30] })
  const bridal = await addTherapist({ serviceIds: [FACIAL_60, BRIDAL_180] })
  async function takerOn(date) {
    const bookingId = await book(99, { date, time: '10:00' })
    return (await read.bookingLine.findFirst({ where: { bookingId } })).therapistId
  }
  expect(await takerOn('2027-03-09')).toBe(laser)

  for (let n = 0; n < 20; n++) await book(n, { service: LASER_30, time: toTime(600 + n * 30) })
  setClock(at('09:00', '2027-03-03'))

  expect(await takerOn('2027-03-10')).toBe(bridal)
})
