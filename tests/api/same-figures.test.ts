import { parse } from 'papaparse'
import { addClient } from '../support/clients'
import { guestRequest, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { addLine, addZones } from '../support/price-list'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()
const mailServer = useMailServer()
const ENGLISH = { 'accept-language': 'en' }

/** What the guest reads in her mail and in the WhatsApp text, and what her page shows. */
async function toldToGuest(admin, id) {
  setClock(new Date(Date.now() + 60_000).toISOString())
  const mail = (await mailServer.deliver()).at(-1)
  const { confirm } = (await admin.get(`/api/admin/bookings/${id}/whatsapp`)).body
  const token = new URL(mail.links[0]).hash.slice(1)
  const page = (await visitor().get('/api/visit', { 'x-visit-token': token })).body
  return { texts: [mail.text, new URL(confirm).searchParams.get('text')], page }
}

it('a visit with a combination, a discount and an agreed price has one value everywhere', async () => {
  const admin = await signedInAdmin()
  const { underarms, intimate, legs, chin } = await addZones(admin)
  const { name, email, phone } = guestRequest()
  const client = await addClient(admin, { name, email, phone, locale: 'en' })
  await admin.post('/api/admin/memberships', { clientId: client.id, type: 'gold' })
  const visit = { service: underarms, extraServiceIds: [intimate, legs, chin], date: TOMORROW, time: '14:00' }
  const { body: booked } = await admin.post('/api/admin/bookings', { ...visit, clientId: client.id })
  const treatments = booked.treatments.map(({ id, serviceId }) => ({
    id,
    ...(serviceId === chin && { price: 20 }),
  }))
  const { body: booking } = await admin.put(`/api/admin/bookings/${booked.id}`, { treatments })

  // Three zones at 159 less 40%, and the chin at 20.
  expect(booking).toMatchObject({ price: 179, discountedPrice: 115.4, toCharge: 115.4 })
  const read = async (path) => (await admin.get(`/api/admin/${path}`, ENGLISH)).body
  expect((await read(`diary?from=${TOMORROW}`)).days[0].bookings[0].toCharge).toBe(115.4)
  expect((await read('dashboard-summary')).bookedValue).toBe(115.4)
  const { current } = await read(`reports?from=${TOMORROW}&to=${TOMORROW}`)
  expect(current.bookedValue).toBe(115.4)
  expect(current.services.map(({ bookedValue }) => bookedValue)).toEqual([40.3, 35.2, 20, 19.9])

  const { data: rows } = parse(
    Buffer.from(await read('export/bookings'))
      .toString()
      .trim(),
    { header: true },
  )
  expect(rows.map((row) => [row.Price, row['List price'], row['Agreed price'], row.Combination])).toEqual([
    ['33,16', '39,00', '', 'Drei Zonen'],
    ['58,67', '69,00', '', 'Drei Zonen'],
    ['67,17', '79,00', '', 'Drei Zonen'],
    ['20,00', '29,00', '20,00', ''],
  ])
  const { texts, page } = await toldToGuest(admin, booked.id)
  for (const text of texts) expect(text).toContain('Price incl. VAT: €115.40')
  expect(page.price).toBe(115.4)
})

it.each([
  ['from', 'from €84.00'],
  ['on-request', '€39.00 plus price on request'],
])('a total with a line whose price is %s says so to the guest', async (priceKind, words) => {
  const admin = await signedInAdmin()
  const service = await addLine(admin, 'Schnitt', 39, 30)
  const extraServiceIds = [await addLine(admin, 'Farbe', 45, 60, { priceKind })]
  const { body } = await admin.post(
    '/api/admin/bookings',
    guestRequest(1, { service, extraServiceIds, locale: 'en' }),
  )
  const { texts, page } = await toldToGuest(admin, body.id)
  for (const text of texts) expect(text).toContain(`Price incl. VAT: ${words}`)
  expect(page.priceKind).toBe(priceKind)
})
