import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { ask, book, freeTimes } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { signedInStaff, useSalon } from '../support/salon'
import { addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon()

let desk
beforeEach(async () => {
  desk = await signedInStaff()
})

const enter = (n, changes) => desk.post('/api/admin/bookings', guestRequest(n, changes))
const change = (id, update) => desk.put(`/api/admin/bookings/${id}`, update)
const lastChange = async () => (await read.change.findFirst({ orderBy: { id: 'desc' } })).fields

describe('a booking entered by staff', () => {
  it('needs no e-mail, ignores notice and grid, is confirmed, and holds its time', async () => {
    const { status, body } = await enter(1, {
      email: '',
      date: '2027-03-01',
      time: '10:10',
      source: 'whatsapp',
    })
    expect(status).toBe(201)
    expect(body).toMatchObject({
      email: null,
      time: '10:10',
      status: 'confirmed',
      source: 'whatsapp',
      locale: 'de',
    })
    expect((await freeTimes({ date: '2027-03-01' }))[0]).toBe('11:10')
  })

  it("takes a known client's details, and needs a phone number unless she walks in", async () => {
    const { body: first } = await enter(1, { locale: 'tr' })
    const again = { clientId: first.clientId, service: FACIAL_60, date: TOMORROW, time: '16:00' }
    expect((await desk.post('/api/admin/bookings', again)).body).toMatchObject({
      name: first.name,
      locale: 'tr',
    })
    expectInvalid(await enter(2, { phone: '', time: '10:00' }), 'phone')
    expect((await enter(2, { phone: '', time: '10:00', source: 'walk-in' })).status).toBe(201)
  })

  it("is refused in the language of the staff, not the guest's", async () => {
    const { body } = await enter(1, { locale: 'ar', time: '21:00' })
    expect(body.reasons).toEqual(['This lies outside the opening hours.'])
  })
})

describe('overbooking', () => {
  it('names the conflict, goes ahead once that is confirmed, and is logged', async () => {
    const inTheWay = await book(1)
    const refusal = await enter(2)
    expect(refusal.status).toBe(409)
    expect(refusal.body.reasons).toEqual([
      expect.stringMatching(`Sample Guest 1.*14:00.*booking ${inTheWay}`),
    ])
    expect((await enter(2, { overbook: refusal.body.overbook })).status).toBe(201)
    expect((await lastChange()).overbooked).toEqual({ from: null, to: true })
  })

  it('asks again if another booking has come in the way since', async () => {
    await book(1)
    const { overbook } = (await enter(2, { time: '14:30' })).body
    await book(3, { time: '15:00' })
    expect((await enter(2, { time: '14:30', overbook })).body.reasons).toHaveLength(2)
  })
})

describe('a change', () => {
  it('hands a visit, or one treatment of it, to a colleague', async () => {
    const id = await book(1, { extraServiceIds: [LASER_30] })
    const colleague = await addTherapist()
    const therapistsAfter = async (update) =>
      (await change(id, update)).body.treatments.map((each) => each.therapistId)
    expect(await therapistsAfter({ therapistId: colleague })).toEqual([colleague, colleague])
    expect(await therapistsAfter({ therapistIds: [colleague, FIRST_THERAPIST] })).toEqual([
      colleague,
      FIRST_THERAPIST,
    ])
  })

  it('that is refused leaves everything as it was', async () => {
    const [id] = [await book(1), await book(2, { time: '16:00' })]
    const { body: before } = await desk.get(`/api/admin/bookings/${id}`)
    expect((await change(id, { time: '15:30', note: 'Sample note', status: 'confirmed' })).status).toBe(409)
    expect((await desk.get(`/api/admin/bookings/${id}`)).body).toEqual(before)
  })

  it('of treatments keeps the price of those already booked', async () => {
    const id = await book(1)
    await changeService(FACIAL_60, { priceMills: 999_000 })
    expect((await change(id, { serviceIds: [FACIAL_60, LASER_60] })).body).toMatchObject({
      price: 440,
      endTime: '16:00',
    })
  })

  it('to a no-show frees the time, and the reason goes with the cancellation', async () => {
    const id = await book(1)
    expectInvalid(await change(id, { cancelReason: 'no-show' }), 'cancelReason')
    expect((await change(id, { status: 'cancelled', cancelReason: 'no-show' })).body.cancelReason).toBe(
      'no-show',
    )
    expect(await freeTimes()).toContain('14:00')
    expect((await change(id, { status: 'completed' })).body.cancelReason).toBeNull()
  })

  it('of the note or the contact is logged without its content', async () => {
    await change(await book(1), { note: 'Sample note', phone: '030 23125001' })
    expect(await lastChange()).toEqual({
      noteEdited: { from: null, to: true },
      contactEdited: { from: null, to: true },
    })
  })
})

describe("a member's booking", () => {
  async function makeMember(tier, expiresOn) {
    const { clientId } = (await enter(1, { time: '10:00' })).body
    await write((tx) =>
      tx.membership.create({ data: { clientId, tier, expiresOn, number: '1', createdAt: new Date() } }),
    )
  }

  it('takes 40% off 49, which staff see and can remove, and the guest is not told', async () => {
    await makeMember('gold')
    await changeService(FACIAL_60, { priceMills: 49_000 })
    const [{ body: member }, { body: stranger }] = [await ask(1), await ask(2, { time: '16:00' })]
    const own = { bookingId: 0, manageUrl: '', time: '' }
    expect({ ...member, ...own }).toEqual({ ...stranger, ...own })

    const { body } = await desk.get(`/api/admin/bookings/${member.bookingId}`)
    expect(body).toMatchObject({ price: 49, discountPercent: 40, discountedPrice: 29.4 })
    expect((await change(body.id, { hasDiscount: false })).body.discountedPrice).toBe(49)
    expect((await change(body.id, { hasDiscount: true })).body.discountedPrice).toBe(29.4)
    expectInvalid(await change(stranger.bookingId, { hasDiscount: true }), 'hasDiscount')
  })

  it("has the discount up to the membership's last day", async () => {
    await makeMember('silver', TOMORROW)
    expect((await enter(1)).body.discountPercent).toBe(20)
    expect((await enter(1, { date: '2027-03-03' })).body.discountPercent).toBe(0)
  })
})
