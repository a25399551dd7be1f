import { read } from '@/lib/platform/db/read'
import { ask, book, freeTimes } from '../support/bookings'
import { readAdmin } from '../support/clients'
import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
import { changeSettings, signedInStaff, useSalon, visitor } from '../support/salon'
import { addBlock, addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon()

let desk
beforeEach(async () => {
  desk = await signedInStaff()
})

const enter = (n, changes) => desk.post('/api/admin/bookings', guestRequest(n, changes))
const change = (id, update) => desk.put(`/api/admin/bookings/${id}`, update)
const affectedIds = async () => (await readAdmin(desk, 'affected-bookings')).map(({ id }) => id)

describe('one client in two places at once', () => {
  let colleague, first
  beforeEach(async () => {
    colleague = await addTherapist()
    first = (await enter(1, { therapistId: FIRST_THERAPIST })).body
  })

  function expectHerOtherVisit({ status, body }) {
    expect([status, body.conflicts]).toEqual([409, [{ kind: 'client', bookingId: first.id }]])
    expect(body.reasons).toEqual([expect.stringMatching(/Sample Guest 1.*another appointment at 14:00/)])
    return body.overbook
  }

  it('is a conflict at the desk, by her details or her record, which staff may accept', async () => {
    expectHerOtherVisit(await enter(1, { time: '14:30' }))
    const overbook = expectHerOtherVisit(await enter(2, { time: '14:30', clientId: first.clientId }))
    const { body: second } = await enter(1, { time: '14:30', overbook })
    expect(second).toMatchObject({ clientId: first.clientId, therapistId: colleague })
    expect((await change(second.id, { therapistId: await addTherapist() })).status).toBe(200)
  })

  it('does not hold for a visit right after hers, or for a relative with her number', async () => {
    expect((await enter(1, { time: '15:00' })).status).toBe(201)
    expect((await enter(1, { name: 'Sample Daughter' })).status).toBe(201)
  })

  it('is a conflict when a visit is moved, lengthened or restored', async () => {
    const { id } = (await enter(1, { time: '13:00', therapistId: colleague })).body
    expectHerOtherVisit(await change(id, { serviceIds: [FACIAL_60, FACIAL_60] }))
    expectHerOtherVisit(await change(id, { time: '13:30' }))
    await change(id, { status: 'cancelled', time: '14:00' })
    expectHerOtherVisit(await change(id, { status: 'confirmed' }))
  })

  it("takes her times out of the desk's free times, and not out of the public ones", async () => {
    const query = { date: TOMORROW, time: '14:00', serviceIds: FACIAL_60, clientId: first.clientId }
    const { isTaken, availableSlots } = await readAdmin(desk, 'free-times', query)
    expect([isTaken, availableSlots.filter((time) => time >= '13:00' && time <= '15:00')]).toEqual([
      true,
      ['13:00', '15:00'],
    ])
    expect(await freeTimes()).toContain('14:00')
  })

  it('is a flagged request online, which is not confirmed automatically and gives no reason', async () => {
    const bare = ({ body }) => ({ ...body, bookingId: 0, manageUrl: '', time: '' })
    const stranger = await ask(2, { time: '17:00' })
    await changeSettings({ autoConfirm: true })
    const double = await ask(1, { time: '14:30' })
    expect(bare(double)).toEqual(bare(stranger))
    expect((await ask(1, { time: '11:00' })).body.status).toBe('confirmed')
    expect(await readAdmin(desk, 'bookings', { flag: 'any' })).toMatchObject([
      { id: double.body.bookingId, status: 'pending', flags: ['double'] },
    ])
    expect((await readAdmin(desk, `bookings/${double.body.bookingId}`)).flags).toEqual(['double'])
    expectHerOtherVisit(await change(double.body.bookingId, { status: 'confirmed', askFirst: true }))

    await change(first.id, { status: 'cancelled' })
    expect(await readAdmin(desk, 'bookings', { flag: 'double' })).toEqual([])
  })

  it('makes a request again of a visit that she moves onto her other one', async () => {
    await changeSettings({ autoConfirm: true })
    const { bookingId, manageUrl } = (await ask(1, { date: '2027-03-04' })).body
    await enter(1, { date: '2027-03-06' })
    const guest = visitor({ 'x-visit-token': new URL(manageUrl).hash.slice(1) })
    async function statusAt(time) {
      expect((await guest.put('/api/visit', { date: '2027-03-06', time })).status).toBe(200)
      return (await readAdmin(desk, `bookings/${bookingId}`)).status
    }
    expect([await statusAt('15:00'), await statusAt('14:30')]).toEqual(['confirmed', 'pending'])
    expect(await readAdmin(desk, 'bookings', { flag: 'double' })).toMatchObject([{ id: bookingId }])
  })
})

describe('a block', () => {
  const targets = {
    salon: async () => ({}),
    therapist: async () => ({ therapistId: FIRST_THERAPIST }),
    equipment: async () => ({ equipmentId: await addEquipment({ serviceIds: [FACIAL_60] }) }),
  }

  it.each([
    ['salon', /^This time is blocked for the whole salon/],
    ['therapist', /^This time is blocked for the therapist .Almas/],
    ['equipment', /^This time is blocked for the device or room .Laser/],
  ])('on the %s is named, and asked about before a request is confirmed', async (kind, reason) => {
    const id = await book(1)
    const blockId = await addBlock('13:00-18:00', await targets[kind]())
    expect((await enter(2, { time: '16:00' })).body.reasons).toEqual([expect.stringMatching(reason)])
    expect(await readAdmin(desk, 'affected-bookings')).toMatchObject([{ id, blocked: [{ blockId, kind }] }])

    const confirm = { status: 'confirmed', askFirst: true }
    const { body: refusal } = await change(id, confirm)
    expect(refusal.reasons).toEqual([expect.stringMatching(reason)])
    expect((await change(id, { ...confirm, overbook: refusal.overbook })).body.status).toBe('confirmed')
    expect(await affectedIds()).toEqual([])
    expect((await read.change.findFirst({ orderBy: { id: 'desc' } })).fields.overbooked.to).toBe(true)
  })

  it('is asked about again once that confirmation has been undone', async () => {
    const id = await book(1)
    await addBlock('14:00-15:00')
    const confirm = { status: 'confirmed', askFirst: true }
    await change(id, { ...confirm, overbook: (await change(id, confirm)).body.overbook })
    await change(id, { status: 'pending' })
    expect(await affectedIds()).toEqual([id])
    expect((await change(id, confirm)).status).toBe(409)
  })

  it('does not stop a program that confirms without asking, nor a request that it misses', async () => {
    const [hit, missed] = [await book(1), await book(2, { time: '16:00' })]
    await addBlock('14:00-15:00')
    expect((await change(hit, { status: 'confirmed' })).status).toBe(200)
    expect((await change(missed, { status: 'confirmed', askFirst: true })).status).toBe(200)
    expect(await affectedIds()).toEqual([hit])
  })
})

describe('undoing', () => {
  const undo = ({ id, undoOverbook }) =>
    change(id, {
      status: 'confirmed',
      time: '14:00',
      therapistIds: [FIRST_THERAPIST],
      overbook: undoOverbook,
    })

  it.each([{ time: '17:00' }, { status: 'cancelled' }])(
    '%j leaves a blocked visit affected, as it was',
    async (update) => {
      const { id } = (await enter(1)).body
      await addBlock('14:00-15:00')
      expect((await undo((await change(id, update)).body)).body).toMatchObject({
        time: '14:00',
        status: 'confirmed',
      })
      expect(await affectedIds()).toEqual([id])
    },
  )

  it('a move leaves an overbooking accepted, and asks if something new is in the way', async () => {
    await book(2)
    await addBlock('14:00-15:00', { therapistId: FIRST_THERAPIST })
    const { id } = (await enter(1, { overbook: (await enter(1)).body.overbook })).body
    expect((await undo((await change(id, { time: '17:00' })).body)).status).toBe(200)
    expect(await affectedIds()).not.toContain(id)

    const { body: moved } = await change(id, { time: '17:00' })
    await addBlock('14:00-14:30')
    expect((await undo(moved)).status).toBe(409)
  })
})
