import { ask, book, freeTimes } from '../support/bookings'
import { TOMORROW } from '../support/guests'
import { addLine, addZones } from '../support/price-list'
import { signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

const visitOf = ([service, ...extraServiceIds]) => ({ service, extraServiceIds })
const stored = async (admin, id) => (await admin.get(`/api/admin/bookings/${id}`)).body
const figures = ({ price, duration }) => [price, duration]

describe('a line', () => {
  it('needs a name in one language, which stands in until it is translated', async () => {
    const admin = await signedInAdmin()
    const path = `/api/admin/services/${await addLine(admin, 'Kinn', '29,50', 10)}`
    const { body: line } = await admin.get(path)
    expect(line).toMatchObject({
      slug: 'kinn',
      price: 29.5,
      name: { ar: 'Kinn' },
      missingLanguages: ['en', 'ar', 'tr'],
    })

    const { body: whole } = await admin.put(path, { ...line, name: { ...line.name, tr: 'Çene' } })
    expect(whole.missingLanguages).toEqual(['en', 'ar'])
    expect((await admin.put(path, { name: { de: 'Kinnpartie' } })).body.name).toEqual({
      en: 'Kinnpartie',
      ar: 'Kinnpartie',
      de: 'Kinnpartie',
      tr: 'Çene',
    })
    expect((await admin.put(path, { name: { de: '', tr: '' } })).status).toBe(400)
    expect((await admin.put(path, { isLine: false })).status).toBe(400)
  })

  it('can be for staff alone', async () => {
    const admin = await signedInAdmin()
    const service = await addLine(admin, 'Modell', 0, 30, { isBookableOnline: false })
    expect((await visitor().get('/api/services')).body.map(({ id }) => id)).not.toContain(service)
    expect((await ask(1, { service })).status).toBe(400)
    const request = { name: 'Sample Guest', source: 'walk-in', service, date: TOMORROW, time: '12:00' }
    expect((await admin.post('/api/admin/bookings', request)).status).toBe(201)
  })

  it('that is an add-on goes only with its services', async () => {
    const admin = await signedInAdmin()
    const { underarms, chin } = await addZones(admin)
    const shave = await addLine(admin, 'Rasur', 10, 10, { addOnTo: [underarms] })
    expect((await ask(1, { service: shave })).status).toBe(400)
    expect((await ask(1, visitOf([chin, shave]))).status).toBe(400)
    expect(figures(await stored(admin, await book(1, visitOf([shave, underarms]))))).toEqual([49, 20])
  })
})

describe('combinations', () => {
  it('price three zones as one, and follow each change of the visit', async () => {
    const admin = await signedInAdmin()
    const { underarms, intimate, legs, chin, trio } = await addZones(admin, { cleanupMinutes: 10 })
    const id = await book(1, visitOf([legs, underarms, intimate]))
    const booking = await stored(admin, id)
    expect(booking).toMatchObject({ price: 159, duration: 50, saving: 28, toCharge: 159 })
    expect(booking.treatments.map((line) => [line.price, line.cleanupMinutes])).toEqual([
      [67.17, 0],
      [33.16, 0],
      [58.67, 10],
    ])
    expect(await freeTimes()).toContain('15:00')

    // The booked combination holds, though the list's is dearer now.
    await admin.put(`/api/admin/combinations/${trio}`, { price: 169 })
    const change = async (serviceIds) => (await admin.put(`/api/admin/bookings/${id}`, { serviceIds })).body
    expect(figures(await change([legs, underarms, intimate, chin]))).toEqual([188, 60])
    expect(figures(await change([underarms, intimate, chin]))).toEqual([124, 40])
  })

  it('of any three leave the cheapest of four out', async () => {
    const admin = await signedInAdmin()
    const serviceIds = []
    for (const price of [25, 29, 29, 35]) serviceIds.push(await addLine(admin, 'Zone', price, 10))
    await admin.post('/api/admin/combinations', { name: 'Drei nach Wahl', serviceIds, pick: 3, price: 69 })
    expect((await ask(1, visitOf(serviceIds))).body).toMatchObject({ price: 94, duration: 40 })
  })

  it('end when they are deleted or lose a service, and their bookings keep price and name', async () => {
    const admin = await signedInAdmin()
    const { underarms, intimate, legs, pair } = await addZones(admin)
    const id = await book(1, visitOf([underarms, intimate]))
    await admin.delete(`/api/admin/combinations/${pair}`)
    await admin.delete(`/api/admin/services/${legs}`)
    expect((await visitor().get('/api/combinations')).body).toEqual([])
    const { body: moved } = await admin.put(`/api/admin/bookings/${id}`, { time: '16:00' })
    expect([moved.price, moved.treatments[0].combinationName]).toEqual([95, 'Achseln + Intim'])
  })
})
