import { ask, book, freeTimes } from '../support/bookings'
import { FACIAL_60, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { expectInvalid, hitIds } from '../support/replies'
import { signedInAdmin, useSalon } from '../support/salon'
import { everyDay, ranges } from '../support/schedule-builders'
import { changeService, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const THERAPISTS = '/api/admin/therapists'
const FIRST = `${THERAPISTS}/${FIRST_THERAPIST}`
const EXCEPTION = `${FIRST}/exceptions/${TOMORROW}`
const EQUIPMENT = '/api/admin/equipment'

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const logged = async () => (await admin.get('/api/admin/changes')).body

describe('therapists', () => {
  it('a name is enough: she performs everything in all opening hours', async () => {
    const { status, body } = await admin.post(THERAPISTS, { name: ' Sample Two ' })
    const expected = {
      id: 2,
      name: 'Sample Two',
      isActive: true,
      serviceIds: null,
      shifts: null,
      exceptions: {},
      version: 1,
    }
    expect([status, body]).toEqual([201, expected])
    expect((await admin.get(THERAPISTS)).body[1]).toEqual(expected)
    expect([(await ask(1)).status, (await ask(2)).status, (await ask(3)).status]).toEqual([200, 200, 409])
  })

  it('her services, shifts and break decide the free times', async () => {
    await admin.put(FIRST, {
      serviceIds: [FACIAL_60, FACIAL_60],
      shifts: everyDay('13:00-14:00', '10:00-11:30'),
    })
    expect(await freeTimes()).toEqual(['10:00', '10:30', '13:00'])
    expect(await freeTimes({ serviceId: LASER_60 })).toEqual([])
    await admin.put(FIRST, { serviceIds: null, shifts: null })
    expect(await freeTimes({ serviceId: LASER_60 })).toHaveLength(19)
  })

  it.each([
    ['name', { name: ' ' }],
    ['serviceIds', { name: 'Sample', serviceIds: [999] }],
    ['shifts.0', { name: 'Sample', shifts: everyDay().with(0, ranges('10:00-14:00', '13:00-15:00')) }],
  ])('refuses a bad %s', async (field, body) => {
    expectInvalid(await admin.post(THERAPISTS, body), field)
    expect((await admin.get(THERAPISTS)).body).toHaveLength(1)
  })

  it('an edit raises the version and is logged, and a stale one changes nothing', async () => {
    expect((await admin.put(FIRST, { name: 'Sample One', version: 1 })).body.version).toBe(2)
    expect((await admin.put(FIRST, { name: 'Sample One', version: 2 })).body.version).toBe(2)
    const stale = [
      await admin.put(FIRST, { name: 'Other', version: 1 }),
      await admin.put(EXCEPTION, { ranges: [], version: 1 }),
      await admin.delete(`${FIRST}?version=1`),
    ]
    expect(stale.map(({ body }) => body.code)).toEqual(['stale', 'stale', 'stale'])
    expect(await logged()).toMatchObject([{ entity: 'therapist', fields: { name: { to: 'Sample One' } } }])
  })

  it('each edit names the bookings that it hits, and only those', async () => {
    const [laser, late] = [
      await book(1, { service: LASER_60, time: '10:00' }),
      await book(2, { time: '19:00' }),
    ]
    const noon = await book(3, { time: '12:00' })
    expect(hitIds(await admin.put(FIRST, { serviceIds: [FACIAL_60] }))).toEqual([laser])
    expect(hitIds(await admin.put(FIRST, { shifts: everyDay('10:00-18:00') }))).toEqual([late])
    expect(hitIds(await admin.put(EXCEPTION, { ranges: ranges('10:00-12:00') }))).toEqual([noon])
    const { body } = await admin.get('/api/admin/affected-bookings')
    expect(body.map(({ id, status }) => [id, status])).toEqual(
      [laser, noon, late].map((id) => [id, 'pending']),
    )
  })

  it('an exception holds for its date, until it is removed', async () => {
    await admin.put(FIRST, { shifts: everyDay('10:00-11:00') })
    const { body } = await admin.put(EXCEPTION, { ranges: ranges('14:00-15:00') })
    expect(body.exceptions).toEqual({ [TOMORROW]: ranges('14:00-15:00') })
    expect([await freeTimes(), await freeTimes({ date: '2027-03-03' })]).toEqual([['14:00'], ['10:00']])
    const id = await book(1)
    expect(hitIds(await admin.delete(EXCEPTION))).toEqual([id])
    expect((await admin.delete(EXCEPTION)).status).toBe(404)
    await admin.put(EXCEPTION, { ranges: [] })
    expect(await freeTimes()).toEqual([])
  })

  it('she keeps an archived service, which no list can offer', async () => {
    await book(1, { service: LASER_30 })
    await changeService(LASER_30, { archivedAt: new Date() })
    expect(hitIds(await admin.put(FIRST, { serviceIds: [FACIAL_60] }))).toEqual([])
  })

  it('one without bookings is deleted; one with bookings is kept and can return', async () => {
    const id = await book(1)
    const { body: second } = await admin.post(THERAPISTS, { name: 'Sample Two' })
    expect((await admin.delete(`${THERAPISTS}/${second.id}`)).body.isKept).toBe(false)
    const departure = await admin.delete(FIRST)
    expect([departure.body.isKept, hitIds(departure)]).toEqual([true, [id]])
    expect((await admin.get(THERAPISTS)).body).toMatchObject([{ id: FIRST_THERAPIST, isActive: false }])
    expect(await freeTimes()).toEqual([])

    await admin.put(FIRST, { isActive: true })
    expect(await freeTimes()).toContain('10:00')
    expect((await admin.get('/api/admin/affected-bookings')).body).toEqual([])
  })
})

describe('equipment', () => {
  const LASER = { name: 'Laser', units: 1, serviceIds: [LASER_60, LASER_30] }
  beforeEach(() => admin.post(THERAPISTS, { name: 'Sample Two' }))

  it('two therapists, one laser booked at 14:00: at 14:30 a laser is refused and a facial accepted', async () => {
    expect((await admin.post(EQUIPMENT, LASER)).status).toBe(201)
    await book(1, { service: LASER_60 })
    expect((await ask(2, { service: LASER_60, time: '14:30' })).status).toBe(409)
    expect((await ask(3, { service: FACIAL_60, time: '14:30' })).status).toBe(200)
  })

  it('fewer units hit the bookings that share them, and deleting it frees them', async () => {
    const { body: laser } = await admin.post(EQUIPMENT, { ...LASER, units: 2 })
    const path = `${EQUIPMENT}/${laser.id}`
    await book(1, { service: LASER_60, time: '10:00' })
    const together = [await book(2, { service: LASER_60 }), await book(3, { service: LASER_30 })]
    expect(hitIds(await admin.put(path, { units: 1, version: 1 }))).toEqual(together)
    expect((await admin.put(path, { units: 3, version: 1 })).body.code).toBe('stale')
    expect((await admin.get(EQUIPMENT)).body).toEqual([{ ...LASER, id: laser.id, version: 2 }])

    await admin.delete(`${path}?version=2`)
    expect((await admin.get('/api/admin/affected-bookings')).body).toEqual([])
    const actions = (await logged())
      .filter(({ entity }) => entity === 'equipment')
      .map(({ action }) => action)
    expect(actions).toEqual(['deleted', 'updated', 'created'])
  })

  it.each([
    ['units', 0],
    ['units', 1.5],
    ['serviceIds', [999]],
  ])('refuses %s of %j', async (field, value) => {
    expectInvalid(await admin.post(EQUIPMENT, { ...LASER, [field]: value }), field)
  })
})
