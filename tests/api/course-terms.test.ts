import { readAdmin } from '../support/clients'
import { FACIAL_60, guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { addZones } from '../support/price-list'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon({ RATE_LIMITS: 'off' })
const mail = useMailServer()

const COURSE = '/api/admin/courses/1'
const DAYS = ['2027-03-30', '2027-04-27', '2027-05-25']

let admin, zones
beforeEach(async () => {
  admin = await signedInAdmin()
  zones = await addZones(admin)
  await enter('2027-02-02', [FACIAL_60], { status: 'completed' })
})

const enter = async (date, [service, ...extraServiceIds], changes) =>
  (await admin.post('/api/admin/bookings', guestRequest(1, { service, extraServiceIds, date, ...changes })))
    .body
const booking = (id) => readAdmin(admin, `bookings/${id}`)
const change = async (id, update) => (await admin.put(`/api/admin/bookings/${id}`, update)).body
const start = (terms) => admin.post('/api/admin/courses', { clientId: 1, ...terms })
const plan = (dates) =>
  admin.post(`${COURSE}/plan`, { visits: dates.map((date) => ({ date, time: '14:00' })) })
const faults = async (reply) => Object.keys((await reply).body.fields)
const prices = ({ treatments }) => treatments.map(({ price }) => price)

describe('her own terms', () => {
  const PREPAID = { serviceId: LASER_60, visitCount: 6, price: 1200, usedVisits: 3, billing: 'prepaid' }

  it('make the next visit of a half-used prepaid course 4 of 6, and charge only an added zone', async () => {
    expect((await start(PREPAID)).body).toMatchObject({ ...PREPAID, done: 3, unbooked: 3 })
    const visit = await enter(TOMORROW, [LASER_60])
    expect(visit).toMatchObject({
      price: 200,
      toCharge: 0,
      courses: [{ number: 4, visitCount: 6, billing: 'prepaid' }],
    })
    expect(await change(visit.id, { serviceIds: [LASER_60, zones.chin] })).toMatchObject({
      price: 229,
      toCharge: 29,
    })
    await admin.delete(`${COURSE}/visits/${visit.id}`)
    expect(await booking(visit.id)).toMatchObject({ price: 269, toCharge: 269 })
  })

  it('tell her, but no stranger, which visit it is and what is left to pay', async () => {
    const shown = async (link) =>
      (await visitor({ 'X-Visit-Token': link.split('#')[1] }).get('/api/visit')).body
    await start(PREPAID)
    await enter(DAYS[0], [LASER_60, zones.chin], { locale: 'en' })
    setClock(Date.now() + 60_000)
    const [{ text, links }] = await mail.deliver()
    expect(text).toMatch(/Visit 4 of 6\s+To pay at the visit: €29\b/)
    expect(await shown(links[0])).toMatchObject({ price: 229, toCharge: 29, courses: [{ number: 4 }] })

    const online = await visitor().post('/api/booking', guestRequest(1, { service: LASER_60, date: DAYS[1] }))
    expect((await readAdmin(admin, 'courses/1')).visits).toHaveLength(2)
    expect(await shown(online.body.manageUrl)).toMatchObject({ price: 240, toCharge: 240, courses: [] })
  })

  it('count used visits towards the end of the course, and stand in her data', async () => {
    await start({ ...PREPAID, usedVisits: 5, billing: 'instalments' })
    expect((await plan(DAYS)).status).toBe(409)
    expect(await enter(TOMORROW, [LASER_60], { status: 'completed' })).toMatchObject({ toCharge: 0 })
    expect(await readAdmin(admin, 'courses/1')).toMatchObject({ status: 'completed', done: 6, dueOn: null })
    expect((await readAdmin(admin, 'clients/1/data')).courses).toMatchObject([
      { usedVisits: 5, billing: 'instalments' },
    ])
    expect((await admin.put(COURSE, { visitCount: 8 })).body).toMatchObject({ status: 'open', unbooked: 2 })
  })

  it('default to the offer, and need visits and price without one', async () => {
    const course = { visits: 3, price: 600, minDays: 21, recommendedDays: 28 }
    await admin.put(`/api/admin/services/${LASER_60}`, { course })
    expect((await start({ serviceId: LASER_60, price: '549,90' })).body).toMatchObject({
      visitCount: 3,
      price: 549.9,
      usedVisits: 0,
      billing: 'per-visit',
      minDays: 21,
    })
    const chin = { serviceId: zones.chin, visitCount: 4 }
    expect(await faults(start(chin))).toEqual(['price'])
    expect(await faults(start({ ...chin, price: '49,905' }))).toEqual(['price'])
    expect(await faults(start({ ...chin, price: 100, usedVisits: 4 }))).toEqual(['usedVisits'])
    expect(await faults(start({}))).toEqual(['serviceId'])
    expect((await start({ ...chin, price: 100 })).status).toBe(201)
    expect((await enter(TOMORROW, [zones.chin])).toCharge).toBe(25)
  })

  it('can be corrected, which reaches her visits and the change log', async () => {
    await start(PREPAID)
    const { visits, version } = (await plan(DAYS.slice(0, 2))).body
    expect(await faults(admin.put(COURSE, { visitCount: 4 }))).toEqual(['visitCount'])
    expect(await faults(admin.put(COURSE, { usedVisits: 5 }))).toEqual(['usedVisits'])
    await admin.put(COURSE, { usedVisits: 1, price: 900, billing: 'per-visit', version })
    expect(await booking(visits[0].id)).toMatchObject({ toCharge: 150, courses: [{ number: 2 }] })
    expect((await readAdmin(admin, 'changes'))[0].fields).toEqual({
      'course.usedVisits': { from: 3, to: 1 },
      'course.price': { from: 1200, to: 900 },
      'course.billing': { from: 'prepaid', to: 'per-visit' },
    })
    expect((await admin.put(COURSE, { price: 1, version })).status).toBe(409)
  })
})

describe('a combination', () => {
  const TERMS = { visitCount: 4, price: 400, billing: 'prepaid' }

  it('is joined by a visit with all its services, whose lines split the share', async () => {
    const { underarms, intimate, chin, pair } = zones
    await start({ serviceId: underarms, visitCount: 4, price: 120 })
    expect((await start({ combinationId: pair, ...TERMS })).body).toMatchObject({
      serviceName: 'Achseln + Intim',
      serviceId: underarms,
      extraServiceIds: [intimate],
    })
    expect((await start({ combinationId: pair, ...TERMS })).status).toBe(409)
    expect((await enter(DAYS[0], [underarms])).courses).toMatchObject([{ courseId: 1 }])
    const half = await enter(DAYS[1], [intimate])
    expect(half.courses).toEqual([])

    const whole = await change(half.id, { serviceIds: [intimate, underarms, chin] })
    expect(whole).toMatchObject({ courses: [{ courseId: 2 }], toCharge: 29 })
    expect(prices(whole)).toEqual([63.89, 36.11, 29])
    expect(await change(half.id, { serviceIds: [intimate, chin] })).toMatchObject({
      courses: [],
      toCharge: 98,
    })
  })

  it('of any so many is sold for her choice, and planned with all its lines', async () => {
    const { underarms, legs, chin } = zones
    const course = { visits: 3, price: 150, minDays: 21, recommendedDays: 28 }
    const anyTwo = {
      name: 'Zwei',
      serviceIds: [underarms, legs, chin],
      pick: 2,
      price: 60,
      duration: 15,
      course,
    }
    const combinationId = (await admin.post('/api/admin/combinations', anyTwo)).body.id
    for (const serviceIds of [undefined, [chin], [chin, LASER_60], [underarms, legs, chin]])
      expect(await faults(start({ combinationId, serviceIds }))).toEqual(['serviceIds'])
    expect((await start({ combinationId, serviceIds: [chin, underarms] })).body.serviceName).toBe(
      'Zwei: Achseln + Kinn',
    )

    const { visits } = await readAdmin(admin, 'courses/1/plan')
    const [first] = (await admin.post(`${COURSE}/plan`, { visits: visits.slice(0, 1) })).body.visits
    expect(await booking(first.id)).toMatchObject({
      price: 50,
      duration: 15,
      treatments: [{ serviceId: underarms }, { serviceId: chin }],
    })
  })

  it('outlives a deleted service that was never booked', async () => {
    await start({ combinationId: zones.pair, ...TERMS })
    expect((await admin.delete(`/api/admin/services/${zones.intimate}`)).status).toBe(204)
    const { visits, isOnOffer } = (await plan([DAYS[0]])).body
    expect(isOnOffer).toBe(false)
    expect(prices(await booking(visits[0].id))).toEqual([36.11, 63.89])
  })
})

describe('the mail about a plan', () => {
  const later = () => (setClock(Date.now() + 60_000), mail.deliver())
  const uids = ({ attachments }) => [
    ...new Set(attachments.map(({ content }) => Number(content.match(/UID:visit-(\d+)/)[1]))),
  ]
  beforeEach(async () => {
    await start({ serviceId: LASER_60, visitCount: 3, price: 600 })
    await plan(DAYS)
  })

  it('is one, with a link and an event for each visit, and later news comes visit by visit', async () => {
    expect(await mail.deliver()).toEqual([])
    const [letter, ...others] = await later()
    expect(others).toEqual([])
    expect(uids(letter)).toEqual([2, 3, 4])
    expect(letter.text).toContain('Preis je Termin inkl. MwSt.: 200,00')
    expect(new Set(letter.links).size).toBe(3)
    for (const link of letter.links) expect(letter.html).toContain(link)
    expect(await readAdmin(admin, 'mail', { bookingId: 4 })).toMatchObject([
      { kind: 'severalVisits', status: 'sent' },
    ])

    await change(3, { time: '15:00' })
    await change(4, { status: 'cancelled' })
    expect((await later()).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/verschoben.*27/),
      expect.stringMatching(/abgesagt.*25/),
    ])
  })

  it('leaves out a visit that is cancelled in time, and one that is moved is confirmed by itself', async () => {
    await change(2, { status: 'cancelled' })
    await mail.deliver()
    await change(3, { time: '15:00' })
    const letters = await later()
    expect(letters.map(uids)).toEqual([[4], [3]])
    expect(letters[1].subject).toMatch(/bestätigt.*15:00/)
  })

  it('is not sent if all of it is taken back in time', async () => {
    for (const id of [2, 3, 4]) await change(id, { status: 'cancelled' })
    expect(await later()).toEqual([])
    expect(await readAdmin(admin, 'mail')).toEqual([])
  })
})
