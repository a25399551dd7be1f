import { write } from '@/lib/platform/db/write'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { addClient, readAdmin } from '../support/clients'
import { FACIAL_60, LASER_30, LASER_60 } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { changeSettings, editSalon, setClock, signedInAdmin, useSalon } from '../support/salon'
import { at, everyDay } from '../support/schedule-builders'
import { addBlock, addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon()

const facial = (listPriceMills) => ({ serviceId: FACIAL_60, duration: 60, cleanupMinutes: 0, listPriceMills })
const laser = (listPriceMills) => ({ serviceId: LASER_60, duration: 60, cleanupMinutes: 30, listPriceMills })
const shortLaser = (listPriceMills) => ({
  serviceId: LASER_30,
  duration: 30,
  cleanupMinutes: 0,
  listPriceMills,
})
const NO_SHOW = { status: 'cancelled', cancelReason: 'no-show' }

/** Stores a visit as it is, whatever the hours say. `when` is such as '2027-03-27 10:00'. */
function visit(when, clientId, items, { therapistId = FIRST_THERAPIST, ...details } = {}) {
  const start = at(when.slice(11), when.slice(0, 10))
  let next = start
  const lines = items.map((item, position) => {
    const startsAt = new Date(next)
    next += (item.duration + item.cleanupMinutes) * MINUTE_MS
    return { ...item, position, therapistId, startsAt, serviceName: { en: 'Sample' } }
  })
  const data = {
    ...{ clientId, name: 'Sample', locale: 'de', searchText: '', status: 'completed', source: 'online' },
    ...{ startsAt: new Date(start), endsAt: new Date(next), lines: { create: lines }, ...details },
  }
  return write((tx) => tx.booking.create({ data }))
}

const report = (admin, from, to) => readAdmin(admin, 'reports', { from, to })
const cell = ({ heatMap }, weekday, hour) => heatMap.find((it) => it.weekday === weekday && it.hour === hour)

it('works out a small salon over the weekend on which the clocks go forward', async () => {
  // Saturday 27 to Tuesday 30 March. The salon opens from 10 to 20, but not on Friday or Easter Monday.
  const morning = await addTherapist({ name: 'Sample Morning', shifts: ['10:00-14:00'] })
  const device = await addEquipment({ units: 2, serviceIds: [LASER_60, LASER_30] })
  await addBlock('18:00-21:00', { date: '2027-03-27' })
  await addBlock('17:00-19:00', { date: '2027-03-27', therapistId: FIRST_THERAPIST })
  await addBlock('09:00-13:00', { date: '2027-03-30', equipmentId: device, units: 1 })
  setClock('2027-03-30T12:00+02:00')
  const admin = await signedInAdmin()
  const ids = []
  for (const n of [1, 2, 3, 4])
    ids.push((await addClient(admin, { name: `Sample ${n}`, phone: `0171 392000${n}` })).id)
  const [regular, member, absent, newcomer] = ids

  await visit('2027-03-23 10:00', regular, [facial(50_000)])
  await visit('2027-03-24 10:00', newcomer, [facial(50_000)], { status: 'cancelled' })
  await visit('2027-03-26 23:30', null, [shortLaser(10_000)])

  await visit('2027-03-27 10:00', regular, [facial(50_000)], { source: 'phone' })
  await visit('2027-03-28 10:30', member, [laser(49_990), shortLaser(29_990)], {
    discountPercent: 25,
    therapistId: morning,
  })
  await visit('2027-03-28 15:00', absent, [facial(50_000)], NO_SHOW)
  await visit('2027-03-28 16:00', absent, [facial(50_000)], { status: 'cancelled' })
  await visit('2027-03-30 10:00', member, [facial(50_000)], { discountPercent: 40 })
  await visit('2027-03-30 19:00', newcomer, [laser(90_000)], { status: 'pending' })
  // Still 30 March in UTC, and by winter time.
  await visit('2027-03-31 00:30', regular, [facial(50_000)])

  const { step, current, previous } = await report(admin, '2027-03-27', '2027-03-30')
  expect(step).toBe('day')
  expect(current).toMatchObject({
    // 50 + (49.99 + 29.99) × 0.75 = 59.99, + 50 × 0.6 = 30, + 90.
    bookedValue: 229.99,
    visits: 4,
    // 79.98 − 59.99 and 50 − 30.
    discounts: 39.99,
    discountRates: [
      { percent: 40, visits: 1, discounts: 20 },
      { percent: 25, visits: 1, discounts: 19.99 },
    ],
    // The member came twice and counts once. A cancelled booking was not the newcomer's first visit.
    newClients: 2,
    returningClients: 1,
    // One no-show beside the three visits that have begun.
    noShows: 1,
    noShowRate: 25,
    noShowValue: 50,
    cancellations: 1,
    // 5.5 of 27 + 12 hours.
    bookedHours: 5.5,
    availableHours: 39,
    utilisation: 14.1,
    therapists: [
      // 1 + 1 + 1.5 hours of 3 × 10, less 17 to 20 on Saturday, where the two blocks overlap.
      { id: FIRST_THERAPIST, bookedHours: 3.5, availableHours: 27, utilisation: 13, bookedValue: 170 },
      // 1.5 + 0.5 hours of 3 × 4.
      { id: morning, bookedHours: 2, availableHours: 12, utilisation: 16.7, bookedValue: 59.99 },
    ],
    // 2 + 1.5 hours of 2 units × (8 + 10 + 10), less one unit from 10 to 13.
    devices: [{ id: device, bookedHours: 3.5, availableHours: 53, utilisation: 6.6 }],
    services: [
      // 49.99 × 0.75 = 37.49, + 90. The short one gets the rest of the 59.99.
      { id: LASER_60, treatments: 2, bookedValue: 127.49 },
      { id: FACIAL_60, treatments: 2, bookedValue: 80 },
      { id: LASER_30, treatments: 1, bookedValue: 22.5 },
    ],
    sources: [
      { source: 'online', visits: 3, bookedValue: 179.99 },
      { source: 'phone', visits: 1, bookedValue: 50 },
    ],
    series: [
      { from: '2027-03-27', bookedValue: 50, newClients: 0, returningClients: 1, availableHours: 11 },
      { from: '2027-03-28', bookedValue: 59.99, newClients: 1, returningClients: 0, noShows: 1 },
      { from: '2027-03-29', bookedValue: 0, availableHours: 0, utilisation: null },
      { from: '2027-03-30', bookedValue: 120, newClients: 1, returningClients: 1 },
    ],
  })
  // 10:00 is 09:00 in UTC on Saturday and 08:00 on Sunday. Two work in the morning.
  expect(cell(current, 6, 10)).toMatchObject({ bookedHours: 1, availableHours: 2, utilisation: 50 })
  expect([10, 11, 12, 13].map((hour) => cell(current, 0, hour).utilisation)).toEqual([25, 50, 25, 0])
  expect(cell(current, 2, 20)).toMatchObject({ bookedHours: 0.5, availableHours: 0, utilisation: null })
  expect([cell(current, 6, 17), cell(current, 1, 10)]).toEqual([undefined, undefined])

  // Tuesday to Friday: three open days of 10 + 4 hours. The visit without a client counts, but as nobody.
  expect(previous).toMatchObject({ from: '2027-03-23', to: '2027-03-26', bookedValue: 60, visits: 2 })
  expect(previous).toMatchObject({ newClients: 1, returningClients: 0, availableHours: 42, noShowRate: 0 })

  // The dashboard shows 13 days back and 14 ahead: 60 + 229.99 + 50.
  const sameDays = await report(admin, '2027-03-17', '2027-04-13')
  expect(sameDays.current.bookedValue).toBe(339.99)
  expect((await readAdmin(admin, 'dashboard-summary')).bookedValue).toBe(339.99)

  // Longer steps, read a week at a time, add up to the same.
  const year = await report(admin, '2027-01-01', '2027-12-31')
  expect(year.step).toBe('month')
  expect(year.current.series[2]).toMatchObject({ bookedValue: 339.99, newClients: 3, returningClients: 0 })
})

it('counts the hours that a night with a clock change really has', async () => {
  await changeSettings({ openingHours: everyDay('00:00-24:00'), holidayRegion: '' })
  await visit('2027-03-28 01:30', null, [facial(50_000)])
  const admin = await signedInAdmin()

  const spring = (await report(admin, '2027-03-28', '2027-03-28')).current
  expect(spring.availableHours).toBe(23)
  expect([1, 2, 3].map((hour) => cell(spring, 0, hour)?.bookedHours)).toEqual([0.5, undefined, 0.5])
  const autumn = (await report(admin, '2027-10-31', '2027-10-31')).current
  expect([autumn.availableHours, cell(autumn, 0, 2).availableHours]).toEqual([25, 2])
})

it('counts a therapist as available only while she was on the team', async () => {
  const left = await addTherapist({ isActive: false })
  const joined = await addTherapist()
  const createdAt = new Date(at('15:00', '2027-03-04'))
  await editSalon((tx) => tx.therapist.update({ where: { id: joined }, data: { createdAt } }))
  await visit('2027-02-28 10:00', null, [facial(50_000)], { therapistId: left })
  await visit('2027-03-02 10:00', null, [facial(50_000)], { therapistId: left })

  // Sunday to Thursday. The first therapist was added on Monday.
  const { current } = await report(await signedInAdmin(), '2027-02-28', '2027-03-04')
  expect(current.therapists.map(({ availableHours }) => availableHours)).toEqual([40, 30, 10])
})

it('refuses a period that runs backwards or past twenty years', async () => {
  const admin = await signedInAdmin()
  expectInvalid(await admin.get('/api/admin/reports?from=2027-03-02&to=2027-03-01'), 'to')
  expectInvalid(await admin.get('/api/admin/reports?from=2000-01-01&to=2027-03-01'), 'to')
})
