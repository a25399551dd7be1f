import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { ask, book, freeTimes } from '../support/bookings'
import { eventsIn } from '../support/calendars'
import { FACIAL_60, LASER_30 } from '../support/guests'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { changeSettings, editSalon, setClock, signedInAdmin, useSalon, visitor } from '../support/salon'
import { addTherapist, changeService, FIRST_THERAPIST } from '../support/team'

useSalon()

const THURSDAY = '2027-03-04'
const SATURDAY = '2027-03-06'

function holderOf(token) {
  const caller = visitor({ 'x-visit-token': token })
  return {
    token,
    show: () => caller.get('/api/visit'),
    move: (time, date = THURSDAY) => caller.put('/api/visit', { date, time }),
    cancel: () => caller.delete('/api/visit'),
    days: (from, to = from) => caller.get(`/api/visit/availability?from=${from}&to=${to}`),
    async times(date = THURSDAY) {
      return (await this.days(date)).body.days[0].availableSlots
    },
  }
}

/** A guest who has booked Thursday at 14:00, unless changed. */
async function guest(n, changes) {
  const { body } = await ask(n, { date: THURSDAY, ...changes })
  return { ...holderOf(new URL(body.manageUrl).hash.slice(1)), id: body.bookingId }
}

describe('the link', () => {
  it('comes with the booking and with a replay of its key, and with no other repeat', async () => {
    const first = await ask(1, { locale: 'tr' }, { 'idempotency-key': 'first' })
    expect(first.body.manageUrl).toMatch(/^http:\/\/localhost:\d+\/tr\/visit#1\.[\w-]{43}$/)
    expect((await ask(1, {}, { 'idempotency-key': 'first' })).body).toEqual(first.body)
    for (const headers of [{}, { 'idempotency-key': 'other' }, { 'idempotency-key': 'other' }]) {
      expect((await ask(1, {}, headers)).body).toEqual({ ...first.body, manageUrl: undefined })
    }
    expect(JSON.stringify(await read.bookingRequest.findMany())).not.toContain('visit#')
  })

  it('opens one booking only, and only until the visit is over', async () => {
    const her = await guest(1)
    await guest(2, { time: '16:00' })
    const [, signature] = her.token.split('.')
    for (const token of ['', '1', '1.', `2.${signature}`, `01.${signature}`, `99999999999.${signature}`]) {
      const other = holderOf(token)
      const replies = [
        await other.show(),
        await other.days(THURSDAY),
        await other.move('11:00'),
        await other.cancel(),
      ]
      expect(countStatuses(replies)).toEqual({ 404: 4 })
    }
    setClock('2027-03-04T13:59:59Z')
    expect((await her.show()).status).toBe(200)
    setClock('2027-03-04T14:00:00Z')
    expect((await her.show()).body).toEqual((await holderOf('').show()).body)
  })

  it('is not the address of her calendar file, and neither opens the other', async () => {
    const her = await guest(1)
    const { calendarPath } = (await her.show()).body
    const [, token] = /([^/]+)\.ics$/.exec(calendarPath)
    expect((await holderOf(token).cancel()).status).toBe(404)
    expect((await visitor().get(calendarPath.replace(token, her.token))).status).toBe(404)
    expect((await visitor().get(calendarPath)).headers.get('content-type')).toMatch(/^text\/calendar/)
    setClock('2027-03-04T14:00:00Z')
    expect((await visitor().get(calendarPath)).status).toBe(404)
  })

  it('shows nothing of a discount, a note, her details or an unchosen therapist', async () => {
    const her = await guest(1)
    const before = await her.show()
    const service = await read.service.findUnique({ where: { id: FACIAL_60 } })
    expect(before.body).toMatchObject({
      ...{ status: 'pending', date: THURSDAY, time: '14:00', duration: 60, therapistName: null },
      therapistId: null,
      price: service.priceMills / 1000,
      treatments: [{ slug: service.slug, name: service.name }],
      changeUntil: { date: '2027-03-03', time: '14:00' },
    })
    await write((tx) => tx.booking.updateMany({ data: { discountPercent: 40, note: 'A staff note' } }))
    expect((await her.show()).body).toEqual(before.body)
    expect(JSON.stringify(before.body)).not.toMatch(/Sample Guest|guest1@|3920001/)
  })
})

describe('moving', () => {
  it('succeeds exactly for the listed times, among which her own counts as free', async () => {
    await changeSettings({ cutoffMinutes: 0, horizonDays: 10 })
    const her = await guest(1)
    await book(2, { date: THURSDAY, time: '16:00' })
    const times = await her.times()
    expect(times.filter((time) => time >= '13:00' && time <= '17:00')).toEqual(
      '13:00 13:30 14:00 14:30 15:00 17:00'.split(' '),
    )
    expect((await her.times('2027-03-01'))[0]).toBe('11:00')
    const unlisted = [
      ...['15:30', '14:10', '19:30'].map((time) => [time, THURSDAY]),
      ...['2027-02-28', '2027-03-01', '2027-03-05', '2027-03-08', '2027-03-13'].map((date) => [
        '10:30',
        date,
      ]),
    ]
    for (const [time, date] of unlisted) {
      expect(await her.times(date)).not.toContain(time)
      expect((await her.move(time, date)).body).toEqual({
        success: false,
        code: 'time_not_free',
        message: 'This time is not available. Please choose another.',
      })
    }
    expectInvalid(await her.move('14:00', '2027-02-30'), 'date')
    expectInvalid(await her.days(THURSDAY, '2027-06-01'), 'to')
    expect((await her.move('14:30')).body.time).toBe('14:30')
    expect(await freeTimes({ date: THURSDAY })).toContain('13:30')
  })

  it('keeps the booked price and length, also of a service that is withdrawn', async () => {
    const her = await guest(1, { extraServiceIds: [LASER_30] })
    const { price } = (await her.show()).body
    await changeService(FACIAL_60, { priceMills: 10, duration: 180, isActive: false })
    expect((await her.times()).at(-1)).toBe('18:30')
    expect((await her.move('18:30')).body).toMatchObject({
      price,
      duration: 90,
      treatments: [{ slug: null }, { slug: expect.any(String) }],
    })
  })

  it('stays with a therapist she asked for, and otherwise takes whoever is free', async () => {
    await addTherapist()
    const particular = await guest(1, { therapistId: FIRST_THERAPIST })
    const easy = await guest(2, { time: '10:00' })
    await book(3, { date: THURSDAY, time: '17:00', therapistId: FIRST_THERAPIST })
    expect(await particular.times()).not.toContain('17:00')
    expect((await particular.move('17:00')).status).toBe(409)
    expect((await easy.move('17:00')).status).toBe(200)
  })

  it.each([
    ['has left', { isActive: false }],
    ['no longer performs the treatment', { performsAllServices: false }],
  ])("offers the colleagues' times once the therapist she asked for %s, and says so", async (_, data) => {
    const id = await addTherapist({ name: 'Sample Favourite' })
    const her = await guest(1, { therapistId: id })
    expect((await her.show()).body).toMatchObject({
      therapistName: 'Sample Favourite',
      therapistId: id,
      lostTherapistName: null,
    })
    await editSalon((tx) => tx.therapist.update({ where: { id }, data }))
    expect((await her.show()).body).toMatchObject({
      therapistName: null,
      therapistId: null,
      lostTherapistName: 'Sample Favourite',
    })
    expect(await her.times()).toContain('17:00')
    expect((await her.move('17:00')).body).toMatchObject({ therapistName: null, lostTherapistName: null })
    expect(await read.booking.findFirst({ include: { lines: true } })).toMatchObject({
      hasChosenTherapist: false,
      lines: [{ therapistId: FIRST_THERAPIST }],
    })
  })

  it.each([
    [false, 'pending'],
    [true, 'confirmed'],
  ])(
    'with automatic confirmation %s, leaves a confirmed visit %s, and is logged',
    async (autoConfirm, status) => {
      await changeSettings({ autoConfirm })
      const admin = await signedInAdmin()
      const her = await guest(1)
      await admin.put(`/api/admin/bookings/${her.id}`, { status: 'confirmed' })
      expect((await her.move('14:00')).body.status).toBe('confirmed')
      expect((await her.move('11:00')).body.status).toBe(status)
      expect((await admin.get('/api/admin/changes')).body[0]).toMatchObject({
        username: null,
        entityId: her.id,
        fields: { time: { from: '14:00', to: '11:00' } },
      })
    },
  )

  it('does not make a visit that was confirmed long ago look unanswered', async () => {
    const her = await guest(1, { date: '2027-03-20' })
    await write((tx) => tx.booking.updateMany({ data: { status: 'confirmed' } }))
    setClock('2027-03-10T08:00:00Z')
    await her.move('11:00', '2027-03-20')
    const flagged = async (admin) => (await admin.get('/api/admin/bookings?flag=unanswered')).body
    expect(await flagged(await signedInAdmin())).toEqual([])
    setClock('2027-03-12T08:00:00Z')
    expect(await flagged(await signedInAdmin('later@example.org'))).toMatchObject([{ flags: ['unanswered'] }])
  })

  it("keeps a course's interval and its numbering", async () => {
    const [first, second] = [await guest(1), await guest(1, { date: '2027-03-25' })]
    const terms = { visitCount: 4, priceMills: 4000, minDays: 14, recommendedDays: 21, createdAt: new Date() }
    await write(async (tx) => {
      await tx.course.create({
        data: { ...terms, clientId: 1, serviceId: FACIAL_60, serviceName: {}, dueOn: THURSDAY },
      })
      for (const { id } of [first, second]) {
        await commitBooking(tx, { user: null, now: new Date() }, await readBookingRow(tx, id), {
          joinsCourseId: 1,
        })
      }
    })
    // A stranger could have booked online in her name, and must learn nothing of the course.
    expect(await second.times('2027-03-17')).toContain('14:00')
    await write((tx) => tx.booking.updateMany({ data: { source: 'phone' } }))
    expect(await second.times('2027-03-17')).toEqual([])
    expect((await second.move('14:00', '2027-03-17')).status).toBe(409)
    expect((await second.move('14:00', '2027-03-18')).body).toMatchObject({ date: '2027-03-18' })
    expect(await first.times(SATURDAY)).toEqual([])
    await first.cancel()
    expect(await second.times('2027-03-17')).toContain('14:00')
    expect(await read.booking.findUnique({ where: { id: second.id } })).toMatchObject({
      coursePlaces: [{ number: 1 }],
    })
  })

  it('gives one time to one of several guests', async () => {
    const guests = await atOnce(5, (n) => guest(n, { time: `1${n}:00` }))
    expect(countStatuses(await Promise.all(guests.map((her) => her.move('18:00'))))).toEqual({
      200: 1,
      409: 4,
    })
  })

  it('is limited to five a day, which leaves her free to cancel', async () => {
    const her = await guest(1)
    expect(countStatuses(await atOnce(7, (n) => her.move(`1${n}:30`)))).toEqual({ 200: 5, 429: 2 })
    expect((await her.cancel()).body.status).toBe('cancelled')
  })
})

it('a cancellation frees the time, can be repeated, and cannot be undone by a move', async () => {
  const her = await guest(1)
  for (const { body } of await atOnce(2, her.cancel)) {
    expect(body).toMatchObject({ status: 'cancelled', changeUntil: null })
  }
  expect(await read.change.count({ where: { action: 'updated' } })).toBe(1)
  expect(await freeTimes({ date: THURSDAY })).toContain('14:00')
  for (const time of ['14:00', '11:00']) expect((await her.move(time)).body.code).toBe('conflict')
})

it("23 hours ahead, a change is refused with the salon's phone and WhatsApp", async () => {
  const her = await guest(1)
  setClock('2027-03-03T13:00:00Z')
  expect((await her.days(SATURDAY)).status).toBe(200)
  setClock('2027-03-03T14:00:00Z')
  for (const reply of [await her.move('14:00', SATURDAY), await her.cancel(), await her.days(SATURDAY)]) {
    expect(reply).toMatchObject({
      status: 409,
      body: {
        message: expect.stringContaining('WhatsApp'),
        phone: '+493023125000',
        whatsapp: '+491713920000',
      },
    })
  }
  expect((await her.show()).body).toMatchObject({ status: 'pending', date: THURSDAY, changeUntil: null })
  await changeSettings({ cutoffMinutes: 720 })
  expect((await her.cancel()).status).toBe(200)
})

it('booked, moved twice and cancelled is one calendar event with a rising sequence', async () => {
  const her = await guest(1)
  const events = []
  for (const act of [her.show, () => her.move('11:00'), () => her.move('10:00', '2027-03-28'), her.cancel]) {
    events.push(...eventsIn((await visitor().get((await act()).body.calendarPath)).body))
  }
  expect(new Set(events.map(({ uid }) => uid)).size).toBe(1)
  expect(events).toMatchObject([
    {
      sequence: 0,
      status: 'TENTATIVE',
      start: '2027-03-04T13:00:00Z',
      summary: 'Appointment at Almas (requested)',
      organizer: 'mailto:no-reply@localhost',
    },
    { sequence: 1, start: '2027-03-04T10:00:00Z', end: '2027-03-04T11:00:00Z' },
    { sequence: 2, start: '2027-03-28T08:00:00Z' },
    { sequence: 3, status: 'CANCELLED', method: 'CANCEL' },
  ])
})
