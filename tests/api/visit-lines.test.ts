import fc from 'fast-check'
import { undoOf } from '@/components/admin/bookings/desk/undo'
import { lateStart, lengthened } from '@/lib/bookings/desk/lengthen'
import { readAdmin } from '../support/clients'
import { FACIAL_60, guestRequest, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { queueNotices, useMailServer } from '../support/mail'
import { addLine, addZones } from '../support/price-list'
import { changeSettings, setClock, signedInAdmin, useSalon } from '../support/salon'
import { addBlock, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const post = (changes, n = 1) => admin.post('/api/admin/bookings', guestRequest(n, changes))
const enter = async (changes, n) => (await post(changes, n)).body
const enterLines = (serviceIds, changes) =>
  enter({ treatments: serviceIds.map((serviceId) => ({ serviceId })), ...changes })
const overbook = async (changes, n) => enter({ ...changes, overbook: (await enter(changes, n)).overbook }, n)
const put = ({ id }, update) => admin.put(`/api/admin/bookings/${id}`, update)
const change = async (booking, update) => (await put(booking, update)).body
const get = ({ id }) => readAdmin(admin, `bookings/${id}`)
const each = ({ treatments }, field) => treatments.map((line) => line[field])
/** The update that edits a booking's first line, and keeps the others. */
const first = ({ treatments }, edits) => ({
  treatments: treatments.map(({ id }, position) => ({ id, ...(position === 0 && edits) })),
})
/** Sets the clock to a time of tomorrow in Berlin, and signs in again. */
async function at(time) {
  setClock(`${TOMORROW}T${time}:00+01:00`)
  admin = await signedInAdmin(`${time.replace(':', '')}@example.org`)
}

describe('prices', () => {
  it('combines three zones in the order of staff, and again when one is added or removed', async () => {
    const { underarms, intimate, legs, chin } = await addZones(admin)
    const three = await enterLines([legs, underarms, intimate])
    expect(three).toMatchObject({ price: 159, duration: 50, saving: 28 })
    expect(each(three, 'price')).toEqual([67.17, 33.16, 58.67])
    const four = await change(three, { treatments: [...first(three).treatments, { serviceId: chin }] })
    expect(four).toMatchObject({ price: 188, duration: 60 })
    const left = await change(three, { treatments: first(four).treatments.slice(1) })
    expect(left.price).toBe(124)
    expect(each(left, 'id')).toEqual(each(four, 'id').slice(1))
  })

  it('charges a gold member 95.40 for the three, and spares an agreed price', async () => {
    const { underarms, intimate, legs } = await addZones(admin)
    const { clientId } = await enter({ time: '10:00' })
    await admin.post('/api/admin/memberships', { clientId, type: 'gold' })
    const visit = await enterLines([underarms, intimate, legs])
    expect(visit.toCharge).toBe(95.4)
    expect((await change(visit, first(visit, { price: '30,00' }))).toCharge).toBe(105.5)
    expect((await change(visit, first(visit, { agreedPrice: 33.16 }))).toCharge).toBe(108.66)
    expect((await change(visit, first(visit, { price: null }))).toCharge).toBe(95.4)
    const [{ fields }] = await readAdmin(admin, `bookings/${visit.id}/changes`)
    expect(fields.discountedPrice).toEqual({ from: 108.66, to: 95.4 })
  })

  it('keeps 150 agreed for a course’s third visit through a cancellation and a move', async () => {
    const course = { visits: 3, price: 600, minDays: 21, recommendedDays: 28 }
    await admin.put(`/api/admin/services/${LASER_60}`, { course })
    const { id, clientId } = await enter({ service: LASER_60 })
    await admin.post('/api/admin/courses', { clientId, serviceId: LASER_60, bookingIds: [id] })
    const second = await enter({ service: LASER_60, date: '2027-03-30' })
    const third = await enter({ service: LASER_60, date: '2027-04-27' })
    await change(third, first(third, { price: 150 }))
    await change(second, { status: 'cancelled' })
    const moved = await change(third, { time: '16:00' })
    expect(moved).toMatchObject({ price: 150, treatments: [{ id: third.treatments[0].id, price: 150 }] })

    const swapped = await change(third, first(third, { serviceId: FACIAL_60 }))
    expect(swapped).toMatchObject({ courses: [], treatments: [{ coursePrice: null, agreedPrice: null }] })
    expect(await change(third, undoOf(moved, swapped))).toMatchObject({
      price: 150,
      courses: [{ number: 2 }],
    })
  })

  it('takes a booking that is sent back whole as no change, and its one edit as that edit', async () => {
    const { underarms, intimate } = await addZones(admin)
    const open = await addLine(admin, 'Rücken', 45, 20, { priceKind: 'from' })
    const therapistId = await addTherapist()
    const visit = await get(
      await enter({
        treatments: [{ serviceId: underarms }, { serviceId: intimate }, { serviceId: open, therapistId }],
      }),
    )
    expect(await change(visit, visit)).toEqual(visit)
    const treatments = visit.treatments.with(1, { ...visit.treatments[1], price: 50 })
    expect(each(await change(visit, { ...visit, treatments }), 'agreedPrice')).toEqual([null, 50, null])
  })

  it('settles an open price at its own amount', async () => {
    const visit = await enterLines([await addLine(admin, 'Rücken', 45, 20, { priceKind: 'from' })])
    expect(visit.priceKind).toBe('from')
    expect(await change(visit, first(visit, { price: 45 }))).toMatchObject({ price: 45, priceKind: 'fixed' })
  })

  it('reads a price in the salon’s currency, and names the field that it refuses', async () => {
    const visit = await enterLines([FACIAL_60, LASER_30])
    const { id } = visit.treatments[0]
    const refused = async (treatments) => Object.keys((await change(visit, { treatments })).fields)
    expect(await refused([{ id, price: '49,905' }])).toEqual(['treatments.0.price'])
    expect(await refused([{ id }, { id }])).toEqual(['treatments.1.id'])
    expect(await refused([{ price: 5 }])).toEqual(['treatments.0.serviceId'])
    expect(await refused([{ id, duration: 1430 }, { serviceId: LASER_30 }])).toEqual(['treatments'])
    await changeSettings({ currency: 'KWD' })
    expect((await change(visit, first(visit, { price: '12.500' }))).treatments[0].price).toBe(12.5)
  })

  it('always gives lines that add up to the total, and an Undo that brings all back', async () => {
    const { underarms, intimate, legs, chin } = await addZones(admin)
    const visit = await enterLines([underarms, intimate, legs], { time: '11:00' })
    const treatment = fc.record(
      {
        serviceId: fc.constantFrom(underarms, intimate, legs, chin),
        price: fc.option(
          fc.nat(20_000).map((cents) => cents / 100),
          { freq: 2 },
        ),
        duration: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
      },
      { requiredKeys: ['serviceId'] },
    )
    const sum = (values) => values.reduce((total, value) => total + Math.round(value * 100), 0) / 100
    const property = fc.asyncProperty(
      fc.array(treatment, { minLength: 1, maxLength: 7 }),
      async (treatments) => {
        const before = await get(visit)
        const after = await change(visit, { treatments })
        expect(sum(each(after, 'price'))).toBe(after.price)
        expect(sum(each(after, 'duration'))).toBe(after.duration)
        expect(each(after, 'serviceId')).toEqual(treatments.map(({ serviceId }) => serviceId))
        expect(await change(visit, undoOf(before, after))).toEqual({ ...before, version: expect.any(Number) })
        await change(visit, { treatments })
      },
    )
    await fc.assert(property, { numRuns: 12 })
  })
})

describe('the time', () => {
  it('asks nothing about a new price or a shortening, and keeps the overbooking accepted', async () => {
    await enter({}, 2)
    await addBlock('14:00-14:15')
    const visit = await overbook({})
    expect((await put(visit, first(visit, { price: 10 }))).status).toBe(200)
    const before = await get(visit)
    const shorter = await change(visit, { treatments: lengthened(visit.treatments, -15) })
    expect(shorter.endTime).toBe('14:45')
    const affectedIds = async () => (await readAdmin(admin, 'affected-bookings')).map(({ id }) => id)
    expect(await affectedIds()).not.toContain(visit.id)
    expect((await change(visit, undoOf(before, shorter))).endTime).toBe('15:00')
    expect(await affectedIds()).not.toContain(visit.id)
  })

  it('keeps the therapist for a longer visit, a swap and an added line, though a colleague is free', async () => {
    const visit = await enter({})
    await enter({ time: '15:00' }, 2)
    const therapistId = await addTherapist()
    const added = (line) => ({ treatments: [...first(visit).treatments, { serviceId: LASER_30, ...line }] })
    expect((await put(visit, { treatments: lengthened(visit.treatments, 15) })).status).toBe(409)
    expect((await put(visit, added())).status).toBe(409)
    expect((await change(visit, first(visit, { serviceId: LASER_60 }))).therapistId).toBe(FIRST_THERAPIST)
    expect(each(await change(visit, added({ therapistId })), 'therapistId')).toEqual([
      FIRST_THERAPIST,
      therapistId,
    ])
  })

  it('shortens a late guest, who stays arrived, while a move clears her arrival', async () => {
    const { id } = await enter({})
    await enter({ time: '15:00' }, 2)
    const visit = await change({ id }, { hasArrived: true })
    expect((await put(visit, { time: '14:15' })).status).toBe(409)
    const late = await change(visit, lateStart(visit, { time: '14:15' }))
    expect(late).toMatchObject({
      time: '14:15',
      endTime: '15:00',
      price: visit.price,
      arrivedAt: visit.arrivedAt,
    })
    const moved = await change(visit, { time: '17:00' })
    expect(moved.arrivedAt).toBeNull()
    expect((await change(visit, undoOf(late, moved))).arrivedAt).toBe(visit.arrivedAt)
  })

  it('keeps the arrival of a guest who is moved to the time at which she came', async () => {
    const visit = await enter({})
    await at('14:20')
    const { arrivedAt } = await change(visit, { hasArrived: true })
    expect(await change(visit, { time: '14:20' })).toMatchObject({ endTime: '15:20', arrivedAt })
    expect((await change(visit, { time: '15:30' })).arrivedAt).toBeNull()
  })

  it('lists free times for each line’s therapist, and keeps a divided run divided in a move', async () => {
    const { underarms, intimate } = await addZones(admin)
    const therapistId = await addTherapist()
    await enter({ therapistId }, 2)
    const query = { date: TOMORROW, serviceIds: `${underarms},${intimate}`, time: '14:00' }
    const isTaken = async (therapistIds) =>
      (await readAdmin(admin, 'free-times', { ...query, therapistIds })).isTaken
    expect([await isTaken(','), await isTaken(`,${therapistId}`)]).toEqual([false, true])

    const treatments = [
      { serviceId: underarms, therapistId: FIRST_THERAPIST },
      { serviceId: intimate, therapistId },
    ]
    const moved = await change(await enter({ treatments, time: '11:00' }), {
      time: '12:00',
      therapistId: null,
    })
    expect(each(moved, 'therapistId')).toEqual([FIRST_THERAPIST, therapistId])
  })

  it('lists free times for agreed lengths', async () => {
    await enter({})
    const times = async (durations) =>
      (await readAdmin(admin, 'free-times', { date: TOMORROW, serviceIds: FACIAL_60, durations }))
        .availableSlots
    expect(await times('30')).toContain('13:30')
    expect(await times('31')).not.toContain('13:30')
  })

  it('frees the rest of a visit that is completed early, and checks it again on reopening', async () => {
    const visit = await enter({ treatments: [{ serviceId: FACIAL_60, duration: 75 }] })
    await at('14:20')
    expect((await change(visit, { status: 'completed' })).price).toBe(visit.price)
    const next = await post({ time: '14:20' }, 2)
    expect(next.status).toBe(201)
    expect((await put(visit, { status: 'confirmed' })).status).toBe(409)
    await change(next.body, { status: 'cancelled' })
    expect((await put(visit, { status: 'confirmed' })).status).toBe(200)
    expect((await post({ time: '14:20' }, 2)).status).toBe(409)
  })
})

it('brings back a removed line with its id and booked terms, but only until the next change', async () => {
  const visit = await enterLines([FACIAL_60, LASER_30])
  await admin.put(`/api/admin/services/${LASER_30}`, { price: 1, duration: 5 })
  const removed = await change(visit, { treatments: [{ id: visit.treatments[0].id }] })
  expect((await change(visit, undoOf(visit, removed))).treatments).toEqual(visit.treatments)
  expect((await change(visit, undoOf(visit, removed))).code).toBe('stale')
})

it('completes a visit together with its note, or saves neither', async () => {
  const visit = await enter({})
  const complete = (version) => put(visit, { status: 'completed', treatmentNote: { area: 'Face', version } })
  expect((await complete(3)).status).toBe(409)
  expect((await get(visit)).status).toBe('confirmed')
  expect((await complete(0)).body.status).toBe('completed')
  expect((await readAdmin(admin, `bookings/${visit.id}/care`)).note.area).toBe('Face')
})

it('logs prices and lengths', async () => {
  const visit = await enter({})
  await change(visit, first(visit, { price: 150, duration: 45 }))
  expect((await readAdmin(admin, `bookings/${visit.id}/changes`))[0].fields).toEqual({
    price: { from: 200, to: 150 },
    duration: { from: 60, to: 45 },
  })
})

describe('the guest', () => {
  const server = useMailServer()
  async function mailsAfter(booking, ...updates) {
    for (const update of updates) {
      await change(booking, update)
      await queueNotices()
    }
    setClock(Date.now() + 60_000)
    return server.deliver()
  }

  it('hears of a new price or length once, not of a slip, and not after she has arrived', async () => {
    const visit = await enter({ locale: 'en' })
    await mailsAfter(visit)
    const [mail, ...others] = await mailsAfter(visit, first(visit, { price: 150 }))
    expect([mail.subject, mail.text, others]).toEqual([
      expect.stringContaining('changed'),
      expect.stringContaining('150'),
      [],
    ])
    expect(await mailsAfter(visit, first(visit, { duration: 75 }), first(visit, { duration: null }))).toEqual(
      [],
    )
    expect(await mailsAfter(visit, first(visit, { duration: 75 }))).toHaveLength(1)
    expect(await mailsAfter(visit, { hasArrived: true }, first(visit, { price: 90 }))).toEqual([])
  })
})
