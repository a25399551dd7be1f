import {
  arrangedLines,
  editedLines,
  inVisitOrder,
  linesFault,
  newLine,
  newLines,
  serviceIdsOf,
  toggled,
  toTreatments,
} from '@/components/admin/bookings/desk/lines/edited-lines'
import { quote } from '@/lib/bookings/core/quote'
import { guestRequest } from '../support/guests'
import { addLine, addZones } from '../support/price-list'
import { signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon()

let admin, desk, zones
beforeEach(async () => {
  admin = await signedInAdmin()
  desk = await signedInStaff()
  zones = await addZones(admin, { cleanupMinutes: 10, isBookableOnline: false })
})

async function priceList() {
  const services = (await desk.get('/api/admin/bookable-services')).body
  return {
    services,
    combinations: (await desk.get('/api/admin/bookable-combinations')).body,
    currency: 'EUR',
  }
}

/** Saves lines as the desk's forms do, and checks that the summary showed what was stored. */
async function save(edited, booking) {
  const list = await priceList()
  const lines = inVisitOrder(list, edited, booking?.treatments)
  const shown = quote(arrangedLines(list, lines, booking?.treatments), 'EUR')
  const treatments = toTreatments(lines, 'EUR', booking?.treatments)
  const { body } = booking
    ? await desk.put(`/api/admin/bookings/${booking.id}`, { treatments })
    : await desk.post('/api/admin/bookings', guestRequest(1, { service: undefined, treatments }))
  expect(body).toMatchObject(shown)
  return body
}

const linesOf = (booking) => editedLines(booking.treatments, 'EUR')

it('shows the price and length that are stored, through every kind of edit', async () => {
  const { underarms, intimate, legs, chin, trio } = zones
  let booking = await save(newLines([legs, underarms, intimate]))
  expect(booking).toMatchObject({ price: 159, saving: 28, duration: 50 })

  // The booked combination holds, although the list has changed.
  expect((await admin.put(`/api/admin/combinations/${trio}`, { price: 180 })).status).toBe(200)
  let lines = linesOf(booking)
  booking = await save([...lines, { ...newLine(lines, chin), price: '20,50', duration: '٥' }], booking)
  expect(booking).toMatchObject({ price: 179.5, duration: 55 })

  lines = linesOf(booking)
  booking = await save(lines.with(3, { ...lines[3], price: '', duration: '' }), booking)
  expect(booking).toMatchObject({ price: 188, duration: 60 })

  lines = linesOf(booking)
  booking = await save(lines.with(0, { ...newLine(lines, chin), id: lines[0].id }), booking)
  expect(booking).toMatchObject({
    price: 153,
    treatments: [{ id: lines[0].id, serviceId: chin }, {}, {}, {}],
  })
})

it('keeps the booked price of a service that is taken out and chosen again', async () => {
  const booking = await save(newLines([zones.chin]))
  await admin.put(`/api/admin/services/${zones.chin}`, { price: 35 })
  expect((await save(newLines([zones.chin]), booking)).price).toBe(29)
})

it('takes an add-on out with its service', async () => {
  const cooling = await addLine(admin, 'Kühlung', 9, 5, { addOnTo: [zones.chin] })
  const lines = toggled(await priceList(), newLines([zones.legs, zones.chin, cooling]), zones.chin)
  expect(serviceIdsOf(lines)).toEqual([zones.legs])
})

it('refuses a price or a length that cannot be stored', () => {
  for (const typed of [{ price: '49,905' }, { price: '-1' }, { duration: '0' }, { duration: '1,5' }]) {
    expect(linesFault([{ ...newLine([], 1), ...typed }], 'EUR')).toContain('desk.lines.invalid')
  }
})
