import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { book } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, LASER_60, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { changeSettings, setClock, signedInAdmin, useSalon } from '../support/salon'
import { everyDay } from '../support/schedule-builders'
import { addBlock, addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon()
const smtp = useMailServer()

let desk
beforeEach(async () => {
  desk = await signedInAdmin()
  for (const id of [FACIAL_60, LASER_30, LASER_60]) await changeService(id, { cleanupMinutes: 0 })
})

const enter = async (n, changes) => (await desk.post('/api/admin/bookings', guestRequest(n, changes))).body
const change = (id, update) => desk.put(`/api/admin/bookings/${id}`, update)
const stored = async (id) => (await desk.get(`/api/admin/bookings/${id}`)).body
const everything = () => read.booking.findMany({ include: { lines: true }, orderBy: { id: 'asc' } })
const undo = ({ body }) => desk.post('/api/admin/room/undo', { undo: body.undo })
const messageOf = (link) => new URL(link).searchParams.get('text').replace(/[\u2066-\u2069]/g, '')

async function propose(changes) {
  const query = new URLSearchParams({ date: TOMORROW, time: '14:00', serviceIds: LASER_60, ...changes })
  const { status, body } = await desk.get(`/api/admin/room?${query}`)
  expect(status).toBe(200)
  return body.proposal
}

function apply({ date, time, therapistIds, changes }, more = {}, headers = {}) {
  const request = guestRequest(9, { service: LASER_60, date, time, therapistIds, changes, ...more })
  return desk.post('/api/admin/room', request, headers)
}

async function mailed() {
  setClock(Date.now() + UNDO_WINDOW_MS)
  return (await smtp.deliver()).map(({ recipients, subject }) => `${recipients} ${subject}`).sort()
}

/** The only laser therapist has a facial at 14:00, which her colleague could give. */
async function facialInTheWay(changes) {
  const colleague = await addTherapist({ name: 'Sample Colleague', serviceIds: [FACIAL_60] })
  const facial = await enter(1, { therapistId: FIRST_THERAPIST, hasChosenTherapist: false, ...changes })
  return { colleague, facial }
}

/** The only therapist has 45 minutes from 14:00, between two guests. */
async function narrowGap(first, second) {
  return [await enter(1, { time: '13:00', ...first }), await enter(2, { time: '14:45', ...second })]
}

describe('a hand-over', () => {
  it('frees the specialist, books the visit, and tells only the new guest', async () => {
    const { colleague, facial } = await facialInTheWay()
    await mailed()
    const proposal = await propose()
    expect(proposal).toMatchObject({
      endTime: '15:00',
      therapistIds: [FIRST_THERAPIST],
      changes: [
        {
          bookingId: facial.id,
          shiftMinutes: 0,
          after: { time: '14:00', therapistNames: ['Sample Colleague'] },
          whatsappUrl: null,
        },
      ],
    })
    const { status, body } = await apply(proposal, { locale: 'en' })
    expect(status).toBe(201)
    expect(body.booking).toMatchObject({
      time: '14:00',
      therapistId: FIRST_THERAPIST,
      hasChosenTherapist: false,
    })
    expect(await stored(facial.id)).toMatchObject({ time: '14:00', therapistId: colleague })
    expect(await mailed()).toEqual([expect.stringMatching(/^guest9@/)])
  })

  const setColumns = (data) => (id) => write((tx) => tx.booking.update({ where: { id }, data }))
  it.each([
    ['has a chosen therapist', setColumns({ hasChosenTherapist: true })],
    ['has arrived', setColumns({ arrivedAt: new Date() })],
    ['is completed', setColumns({ status: 'completed' })],
    ['is erased', setColumns({ name: '' })],
    ['has begun', () => setClock('2027-03-02T13:01:00Z')],
  ])('is neither proposed nor applied for a visit that %s', async (_, fix) => {
    const { facial } = await facialInTheWay()
    const proposal = await propose()
    await fix(facial.id)
    desk = await signedInAdmin('second@example.org')
    expect(await propose()).toBeNull()
    expect((await apply(proposal)).body.code).toBe('stale')
  })

  it('leaves alone a visit with a gap between its lines', async () => {
    const { facial } = await facialInTheWay({ extraServiceIds: [FACIAL_60] })
    expect(await propose()).not.toBeNull()
    const data = { startsAt: new Date('2027-03-02T15:00:00Z') }
    await write((tx) => tx.bookingLine.update({ where: { id: facial.treatments[1].id }, data }))
    expect(await propose()).toBeNull()
  })

  it('is not proposed for a time that is free', async () => {
    await facialInTheWay()
    const { body } = await desk.get(`/api/admin/room?date=${TOMORROW}&time=16:00&serviceIds=${LASER_60}`)
    expect(body).toEqual({ proposal: null, isFree: true })
  })
})

describe('a shift', () => {
  it('asks the guest discreetly in her language, and mails her the move', async () => {
    const [, second] = await narrowGap({}, { locale: 'en' })
    await mailed()
    const proposal = await propose()
    expect(proposal.changes).toMatchObject([{ bookingId: second.id, shiftMinutes: 15 }])
    const message = messageOf(proposal.changes[0].whatsappUrl)
    expect(message).toMatch(/^Hello Sample Guest 2,.*at 14:45: could you come at 15:00/s)
    expect(message).not.toMatch(/facial|laser/i)

    await apply(proposal)
    expect(await stored(second.id)).toMatchObject({ time: '15:00', endTime: '16:00' })
    expect(await mailed()).toEqual([
      expect.stringMatching(/^guest2@.*(moved|changed)/),
      expect.stringMatching(/^guest9@/),
    ])
  })

  it('is not proposed to a guest who has said no, or who cannot be reached', async () => {
    const [, second] = await narrowGap()
    expect(await propose({ declinedIds: second.id })).toBeNull()
    await change(second.id, { phone: null, email: null })
    expect(await propose()).toBeNull()
  })

  it('never takes a guest into another visit of her own', async () => {
    const [, second] = await narrowGap()
    const proposal = await propose()
    const therapistId = await addTherapist({ serviceIds: [LASER_30] })
    await enter(2, { time: '15:45', service: LASER_30, therapistId })
    expect(await propose()).toBeNull()
    expect((await apply(proposal)).body.code).toBe('stale')
    expect((await stored(second.id)).time).toBe('14:45')
  })

  it('crosses midnight in a late evening', async () => {
    await changeSettings({ openingHours: everyDay('20:00-02:00') })
    const late = await enter(1, { time: '23:50' })
    const proposal = await propose({ time: '23:05' })
    expect((await apply(proposal)).status).toBe(201)
    expect(await stored(late.id)).toMatchObject({ date: '2027-03-03', time: '00:05' })
  })
})

describe('applying', () => {
  it.each([
    ['a touched booking was edited', ([, second]) => change(second.id, { note: 'A sample note' })],
    ["the shifted guest's new time was taken", () => enter(3, { time: '15:45' })],
    ['the freed time was taken', () => enter(3, { time: '14:00', service: LASER_30 })],
  ])('changes nothing if %s', async (_, meanwhile) => {
    const guests = await narrowGap()
    const proposal = await propose()
    await meanwhile(guests)
    const [bookings, events] = [await everything(), await read.event.count()]
    const { status, body } = await apply(proposal)
    expect({ status, ...body }).toMatchObject({
      status: 409,
      code: 'stale',
      message: expect.stringMatching(/proposal/),
    })
    expect(await everything()).toEqual(bookings)
    expect(await read.event.count()).toBe(events)
  })

  it('refuses more than a proposal can hold', async () => {
    const [first] = await narrowGap()
    const proposal = await propose()
    const [shift] = proposal.changes
    expectInvalid(
      await apply({ ...proposal, changes: [{ ...shift, shiftMinutes: 35 }] }),
      'changes.0.shiftMinutes',
    )
    const second = { ...shift, bookingId: first.id, shiftMinutes: -5 }
    expectInvalid(await apply({ ...proposal, changes: [shift, second] }), 'changes')
  })

  it('happens once, after a lost reply and when two users try at once', async () => {
    await narrowGap()
    const proposal = await propose()
    const replies = await atOnce(2, (n) => apply(proposal, {}, { 'idempotency-key': `sample-${n}` }))
    expect(countStatuses(replies)).toEqual({ 201: 1, 409: 1 })
    const replays = await atOnce(2, (n) => apply(proposal, {}, { 'idempotency-key': `sample-${n}` }))
    expect(replays.map(({ body }) => body)).toEqual(replies.map(({ body }) => body))
    expect(await read.booking.count()).toBe(3)
  })

  it('moves a booking, swapping it with the one in its way, and back', async () => {
    const { colleague, facial } = await facialInTheWay()
    const laser = await enter(2, { service: LASER_60, time: '17:00' })
    const { body } = await desk.get(`/api/admin/room?date=${TOMORROW}&time=14:00&bookingId=${laser.id}`)
    const moved = await desk.put('/api/admin/room', {
      ...body.proposal,
      bookingId: laser.id,
      version: laser.version,
    })
    expect(moved.body.booking).toMatchObject({ id: laser.id, time: '14:00', therapistId: FIRST_THERAPIST })
    expect((await stored(facial.id)).therapistId).toBe(colleague)
    expect((await undo(moved)).status).toBe(200)
    expect(await stored(laser.id)).toEqual({ ...laser, version: 3 })
    expect(await stored(facial.id)).toEqual({ ...facial, version: 3 })
  })
})

describe('Undo', () => {
  it('cancels the new booking, returns the shifted guest, and tells nobody', async () => {
    const [, second] = await narrowGap()
    await mailed()
    const applied = await apply(await propose())
    expect((await undo(applied)).status).toBe(200)
    expect(await stored(second.id)).toEqual({ ...second, version: 3 })
    expect((await stored(applied.body.booking.id)).status).toBe('cancelled')
    expect(await mailed()).toEqual([])
    expect((await undo(applied)).body.code).toBe('stale')
  })

  it('returns a visit to a conflict that it had', async () => {
    const [, second] = await narrowGap()
    const late = guestRequest(3, { time: '15:30' })
    const { overbook } = (await desk.post('/api/admin/bookings', late)).body
    await enter(3, { time: '15:30', overbook })
    await addTherapist({ serviceIds: [FACIAL_60] })
    expect((await undo(await apply(await propose()))).status).toBe(200)
    expect((await stored(second.id)).therapistId).toBe(FIRST_THERAPIST)
  })

  it.each([
    ['a booking was edited', ({ booking }) => change(booking.id, { note: 'A sample note' })],
    ['the former time was taken', () => addBlock('14:45-15:00')],
    ['the former time has come', () => setClock(`${TOMORROW}T14:45:00+01:00`)],
  ])('changes nothing if %s', async (_, meanwhile) => {
    await narrowGap()
    const applied = await apply(await propose())
    await meanwhile(applied.body)
    desk = await signedInAdmin('second@example.org')
    const bookings = await everything()
    expect((await undo(applied)).body.code).toBe('stale')
    expect(await everything()).toEqual(bookings)
  })
})

describe('a waiting guest', () => {
  async function waitFor(dayParts) {
    const { name, email, phone } = guestRequest(9)
    const wish = { serviceIds: [LASER_60], dates: [TOMORROW], dayParts, locale: 'en' }
    await desk.post('/api/admin/waiting-list', { name, email, phone, ...wish })
    const [{ id }] = (await desk.get('/api/admin/waiting-list')).body
    return async (query = '') => (await desk.get(`/api/admin/waiting-list/${id}/room${query}`)).body.proposal
  }

  /** The afternoon's only gap is 45 minutes. The first guest could come earlier, and the second later. */
  async function fullAfternoon(first, second) {
    await addBlock('10:00-12:45')
    await addBlock('16:00-17:00')
    return narrowGap(first, second)
  }

  it('is fitted by asking first the guest who has offered it, and then the other', async () => {
    const [first, second] = await fullAfternoon({}, { isFlexible: true })
    const proposeForHer = await waitFor(['afternoon'])
    const proposal = await proposeForHer()
    expect(proposal).toMatchObject({ time: '14:00', changes: [{ bookingId: second.id, isFlexible: true }] })
    expect(messageOf(proposal.whatsappUrl)).toMatch(/^Hello Sample Guest 9.*14:00/)
    expect(await proposeForHer(`?declinedIds=${second.id}`)).toMatchObject({
      time: '13:45',
      changes: [{ bookingId: first.id, shiftMinutes: -15 }],
    })
    expect(await proposeForHer(`?declinedIds=${first.id},${second.id}`)).toBeNull()
  })

  it('is offered nothing outside her parts of the day', async () => {
    await fullAfternoon()
    expect(await (await waitFor(['morning']))()).toBeNull()
  })

  it('needs nobody to move once a time has come free for her', async () => {
    const [, second] = await fullAfternoon()
    await waitFor(['afternoon'])
    await change(second.id, { status: 'cancelled' })
    const [{ id }] = (await desk.get('/api/admin/waiting-list')).body
    const { body } = await desk.get(`/api/admin/waiting-list/${id}/room`)
    expect(body).toEqual({ proposal: null, isFree: true })
  })

  it('is not booked again if a colleague has found her a time meanwhile', async () => {
    await fullAfternoon()
    const proposal = await (await waitFor(['afternoon']))()
    const [{ id: entryId }] = (await desk.get('/api/admin/waiting-list')).body
    await enter(9, { service: LASER_60, time: '18:00' })
    const bookings = await everything()
    expect((await apply(proposal, { entryId })).body.code).toBe('stale')
    expect(await everything()).toEqual(bookings)
  })

  it('leaves the list, and has her place back after Undo', async () => {
    await fullAfternoon()
    const applied = await apply(await (await waitFor(['afternoon']))())
    expect((await desk.get('/api/admin/waiting-list')).body).toEqual([])
    await undo(applied)
    expect((await desk.get('/api/admin/waiting-list')).body).toMatchObject([{ name: 'Sample Guest 9' }])
  })
})

it("keeps a guest's offer to come earlier or later, for staff to see, change and export", async () => {
  const id = await book(1, { isFlexible: true })
  const { clientId, isFlexible } = await stored(id)
  expect(isFlexible).toBe(true)
  expect((await desk.get(`/api/admin/clients/${clientId}/data`)).body.bookings).toMatchObject([
    { isFlexible },
  ])
  expect((await change(id, { isFlexible: false })).body).toMatchObject({ isFlexible: false, version: 2 })
})
