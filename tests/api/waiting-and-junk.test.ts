import { readFragment } from '@/lib/bookings/waiting-list/link-fragment'
import { sweepWaitingList } from '@/lib/bookings/waiting-list/server/close-entries'
import { offerFreedTimes } from '@/lib/bookings/waiting-list/server/offer-freed-times'
import { alertOfFlood } from '@/lib/messaging/notices/server/alert-of-flood'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { environment } from '@/lib/platform/runtime/environment'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { followClock } from '@/lib/transfer/upkeep/server/follow-clock'
import { ask, book, freeTimes } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { changeSettings, editSalon, setClock, signedInStaff, useSalon, visitor } from '../support/salon'
import { addBlock, addTherapist, changeService } from '../support/team'

useSalon()
const smtp = useMailServer()
const WEDNESDAY = '2027-03-03'

let staff
beforeEach(async () => {
  staff = await signedInStaff()
})

const wait = (ms) => setClock(Date.now() + ms)
const cancel = (id) => staff.put(`/api/admin/bookings/${id}`, { status: 'cancelled' })

describe('the waiting list', () => {
  function join(n, changes, headers) {
    const { name, email, phone } = guestRequest(n)
    const wish = { serviceIds: [FACIAL_60], dates: [TOMORROW], locale: 'en' }
    return visitor().post('/api/waiting-list', { name, email, phone, ...wish, ...changes }, headers)
  }
  const follow = (action, link, more) =>
    visitor().post(`/api/waiting-list/${action}`, { ...readFragment(new URL(link).hash), ...more })
  const listed = async (query = '') => (await staff.get(`/api/admin/waiting-list${query}`)).body

  /** The offers that arrive after this much time, with the job run twice at once as by two instances. */
  async function offersAfter(ms = UNDO_WINDOW_MS) {
    wait(ms)
    await atOnce(2, () => offerFreedTimes(new Date()))
    return (await smtp.deliver()).filter(({ subject }) => subject === 'A time has come free')
  }
  const toldAfter = async (ms) => (await offersAfter(ms)).flatMap(({ recipients }) => recipients)

  /** Tomorrow is full but for the booking at 14:00, whose id this gives. */
  async function fillTomorrow() {
    await addBlock('10:00-14:00')
    await addBlock('15:00-20:00')
    return book(9)
  }

  it('leaves an offer for staff to answer if she takes it while she is booked elsewhere', async () => {
    const id = await fillTomorrow()
    await join(1)
    await cancel(id)
    const [offer] = await offersAfter()
    await changeSettings({ autoConfirm: true })
    await staff.post(
      '/api/admin/bookings',
      guestRequest(1, { service: LASER_30, therapistId: await addTherapist() }),
    )
    expect((await follow('book', offer.links[0])).status).toBe(200)
    expect((await staff.get('/api/admin/bookings?flag=double')).body).toMatchObject([
      { status: 'pending', time: '14:00' },
    ])
  })

  it('shows staff each change to a day at once, for a list longer than a page', async () => {
    environment().RATE_LIMITS = 'off'
    const id = await fillTomorrow()
    for (let n = 10; n < 22; n++) await join(n)
    const fits = async () => (await listed()).map((entry) => entry.fits.map(({ time }) => time).join())
    const forAll = (times) => Array(12).fill(times)
    expect(await fits()).toEqual(forAll(''))
    await cancel(id)
    expect(await fits()).toEqual(forAll('14:00'))
    await changeService(FACIAL_60, { duration: 90 })
    expect(await fits()).toEqual(forAll(''))
    await changeService(FACIAL_60, { duration: 60 })
    expect(await fits()).toEqual(forAll('14:00'))
    setClock(`${TOMORROW}T14:01:00+01:00`)
    staff = await signedInStaff('tomorrow@example.org')
    expect(await fits()).toEqual(forAll(''))
  })

  it('goes on to the next guest although a clock that was ahead gave the first her head start', async () => {
    const id = await fillTomorrow()
    await join(1)
    await join(2)
    await cancel(id)
    expect(await toldAfter(DAY_MS)).toEqual(['guest1@example.org'])
    wait(-DAY_MS)
    await followClock(new Date())
    expect(await toldAfter(29 * MINUTE_MS)).toEqual([])
    expect(await toldAfter(2 * MINUTE_MS)).toEqual(['guest2@example.org'])
  })

  it('tells guests of a cancellation in turn, and the link books for whoever is first to tap', async () => {
    const id = await fillTomorrow()
    expect((await join(1)).body).toMatchObject({ isMailed: true })
    await join(2)
    expect(await toldAfter()).toEqual([])
    expect(smtp.to('guest1@example.org')).toMatchObject([{ subject: 'You are on our waiting list' }])

    await cancel(id)
    const [first, ...others] = await offersAfter()
    expect([first.recipients, others]).toEqual([['guest1@example.org'], []])
    expect(first.text).toContain('14:00')
    expect(await toldAfter(29 * MINUTE_MS)).toEqual([])
    const [second] = await offersAfter(MINUTE_MS)
    expect(second.recipients).toEqual(['guest2@example.org'])

    expect((await follow('look', second.links[0])).body.offer).toEqual({
      date: TOMORROW,
      time: '14:00',
      isFree: true,
    })
    expect(await freeTimes()).toEqual(['14:00'])
    const taps = await atOnce(2, () => follow('book', second.links[0]))
    const booking = { status: 'pending', time: '14:00', manageUrl: expect.stringContaining('/en/visit#2.') }
    expect(taps.map(({ body }) => body)).toMatchObject(Array(2).fill({ state: 'booked', booking }))
    expect((await smtp.deliver()).flatMap(({ links }) => links)).toContain(taps[0].body.booking.manageUrl)

    expect((await follow('book', first.links[0])).body.code).toBe('time_not_free')
    expect((await follow('look', first.links[0])).body).toMatchObject({
      state: 'waiting',
      offer: { isFree: false },
    })
    expect(await listed()).toMatchObject([{ name: 'Sample Guest 1', fits: [], lastOffer: { time: '14:00' } }])
  })

  it.each([
    ['a move', (id) => staff.put(`/api/admin/bookings/${id}`, { date: WEDNESDAY, time: '10:00' }), '14:00'],
    ['a deleted block', () => staff.delete('/api/admin/blocked-slots/2'), '15:00'],
    ['a new therapist', () => addTherapist(), '14:00'],
  ])('notices %s', async (_, free, time) => {
    const id = await fillTomorrow()
    await join(1)
    expect(await toldAfter()).toEqual([])
    await free(id)
    const [{ links }] = await offersAfter()
    expect((await follow('look', links[0])).body.offer).toMatchObject({ time, isFree: true })
  })

  it('is silent about what was free when she asked, about a slip, and at night', async () => {
    const id = await book(9)
    await join(1)
    expect(await toldAfter()).toEqual([])
    await cancel(id)
    await book(8, { date: WEDNESDAY })
    expect(await toldAfter(5000)).toEqual([])
    await staff.put(`/api/admin/bookings/${id}`, { status: 'pending' })
    expect(await toldAfter()).toEqual([])

    await cancel(id)
    expect(await toldAfter(12 * HOUR_MS)).toEqual([])
    const [{ links }] = await offersAfter(11 * HOUR_MS)
    const { offer, otherTimes } = (await follow('look', links[0])).body
    expect([offer, ...otherTimes].map(({ time }) => time)).toEqual(['13:30', '14:00', '14:30'])
  })

  it('tells her again of a time that she missed, once it has come free anew', async () => {
    const id = await fillTomorrow()
    await join(1)
    await cancel(id)
    expect(await toldAfter()).toHaveLength(1)
    expect(await toldAfter(HOUR_MS)).toEqual([])
    const quicker = await book(8)
    expect(await toldAfter()).toEqual([])
    await cancel(quicker)
    expect(await toldAfter()).toEqual(['guest1@example.org'])
  })

  it('offers a time that was free when she asked, once it has been taken and freed', async () => {
    const { waitingUrl } = (await join(1)).body
    await cancel(await book(9))
    expect(await toldAfter()).toEqual(['guest1@example.org'])
    const { offer, otherTimes } = (await follow('look', waitingUrl)).body
    expect([offer, ...otherTimes].map(({ time }) => time)).toEqual(['13:30', '14:00', '14:30'])
  })

  it('does not count a time as taken while a colleague is free for it', async () => {
    await addTherapist()
    await join(1)
    await cancel(await book(9))
    expect(await toldAfter()).toEqual([])
  })

  it('shows staff a time that was blocked and freed, also without mail', async () => {
    environment().SMTP_URL = undefined
    await join(1)
    const id = await addBlock('10:00-10:30')
    await offersAfter()
    await staff.delete(`/api/admin/blocked-slots/${id}`)
    expect(await listed()).toMatchObject([{ fits: [{ time: '10:00' }] }])
  })

  it.each([
    ['link', (waitingUrl) => join(1, { dates: [WEDNESDAY], token: new URL(waitingUrl).hash.slice(1) })],
    ['key', () => join(1, { dates: [WEDNESDAY] }, { 'idempotency-key': 'first' })],
  ])('drops the days that she unticks under her %s, with an offer for them', async (_, change) => {
    const id = await fillTomorrow()
    const wish = { dates: [TOMORROW, WEDNESDAY], dayParts: ['afternoon'] }
    const { waitingUrl } = (await join(1, wish, { 'idempotency-key': 'first' })).body
    await cancel(id)
    wait(UNDO_WINDOW_MS)
    await offerFreedTimes(new Date())
    expect((await change(waitingUrl)).body).toMatchObject({ waitingUrl })
    expect(await listed()).toMatchObject([{ id: 1, dates: [WEDNESDAY], dayParts: [], fits: [] }])
    expect(await toldAfter()).toEqual([])
  })

  it('takes any therapist once hers no longer performs the treatment', async () => {
    await fillTomorrow()
    const id = await addTherapist({ shifts: ['10:00-11:00'] })
    await join(1, { therapistId: id })
    await editSalon((tx) => tx.therapist.update({ where: { id }, data: { performsAllServices: false } }))
    await cancel(1)
    expect(await listed()).toMatchObject([{ therapistName: null, fits: [{ time: '14:00' }] }])
  })

  it('takes no write lock while there is nothing to tell', async () => {
    await fillTomorrow()
    await join(1)
    // Inside a write, a job that wanted the lock would wait for ever.
    await expect(
      write(() => Promise.all([offerFreedTimes(new Date()), alertOfFlood(new Date())])),
    ).resolves.toBeDefined()
  })

  it('drops an offer whose time has gone before the mail could leave', async () => {
    const id = await fillTomorrow()
    await join(1)
    await cancel(id)
    wait(UNDO_WINDOW_MS)
    await offerFreedTimes(new Date())
    await book(8)
    expect(await toldAfter()).toEqual([])
    expect(await read.notice.findMany({ where: { kind: 'waitingOffer' } })).toMatchObject([
      { status: 'dropped' },
    ])
  })

  it('passes the turn on at once when she leaves', async () => {
    const id = await fillTomorrow()
    await join(1)
    await join(2)
    await cancel(id)
    const [{ links }] = await offersAfter()
    expect((await follow('leave', links[0])).body.state).toBe('closed')
    expect((await follow('book', links[0])).body).toMatchObject({ state: 'closed', booking: null })
    expect(await toldAfter(1000)).toEqual(['guest2@example.org'])
  })

  it('makes one entry of repeats, adds their days, and gives the link only under the first key', async () => {
    const key = { 'idempotency-key': 'a5f1c0de' }
    const replies = await atOnce(3, () => join(1, {}, key))
    expect(new Set(replies.map(({ body }) => body.waitingUrl))).toEqual(
      new Set([expect.stringContaining('#1.')]),
    )
    const again = await join(1, { name: 'SAMPLE GUEST 1', phone: '+49 171 3920001', dates: [WEDNESDAY] })
    expect(again.body).toEqual({ success: true, isMailed: true })
    expect(await listed()).toMatchObject([{ dates: [TOMORROW, WEDNESDAY], fits: [] }])
    expect(await smtp.deliver()).toHaveLength(1)
  })

  it('closes her entry when she books that treatment, but not for another or for a relative', async () => {
    const { waitingUrl } = (await join(1)).body
    await book(1, { service: LASER_30, time: '10:00' })
    await book(1, { name: 'Sample Sister', time: '12:00' })
    expect(await listed()).toHaveLength(1)
    await staff.post('/api/admin/bookings', guestRequest(1, { email: '', date: WEDNESDAY }))
    expect((await follow('look', waitingUrl)).body).toMatchObject({ state: 'closed', booking: null })
  })

  it('ends an entry after her last day, and deletes it with its mail a week later', async () => {
    const { waitingUrl } = (await join(1)).body
    const stateAfter = async (ms) => {
      wait(ms)
      await sweepWaitingList(new Date())
      const { body } = await follow('look', waitingUrl)
      return body.state ?? body.code
    }
    expect(await stateAfter(DAY_MS)).toBe('waiting')
    expect(await stateAfter(DAY_MS)).toBe('expired')
    expect(await stateAfter(7 * DAY_MS)).toBe('not_found')
    expect(await read.notice.count()).toBe(0)
  })

  it('refuses bad wishes, robots, floods and false links', async () => {
    for (const dates of [[], ['2027-02-28'], ['2028-01-01']]) expectInvalid(await join(1, { dates }), 'dates')
    expectInvalid(await join(1, { serviceIds: [999] }), 'serviceIds')
    expectInvalid(await join(1, { website: 'spam' }), 'website')
    expect(countStatuses(await atOnce(6, (n) => join(n, { phone: '0171 3920001' })))).toEqual({
      200: 5,
      409: 1,
    })
    expect(countStatuses(await atOnce(6, (n) => join(n + 10)))).toEqual({ 200: 5, 429: 1 })
    wait(HOUR_MS)
    const { waitingUrl } = (await join(20)).body
    for (const action of ['look', 'book', 'leave']) {
      const reply = await follow(action, waitingUrl.replace(/#\d+/, '#1'), { date: TOMORROW, time: '14:00' })
      expect(reply.status).toBe(404)
    }
  })

  it('without mail promises none, and gives staff who fits with a message that holds her link', async () => {
    environment().SMTP_URL = undefined
    const id = await fillTomorrow()
    expect((await join(1, { dates: [WEDNESDAY] })).body.isMailed).toBe(false)
    const caller = {
      name: 'Sample Caller',
      phone: '0171 3920044',
      serviceIds: [FACIAL_60],
      dates: [TOMORROW],
    }
    expect((await staff.post('/api/admin/waiting-list', caller)).status).toBe(201)
    await cancel(id)
    const [first, second] = await listed(`?date=${TOMORROW}`)
    expect([first, second]).toMatchObject([
      { place: 2, isMailed: false, fits: [{ time: '14:00' }] },
      { place: 1 },
    ])
    const message = new URL(first.fits[0].whatsappUrl)
    const text = message.searchParams.get('text')
    expect([message.pathname, text]).toEqual(['/491713920044', expect.stringContaining('um 14:00 Uhr')])
    expect((await follow('book', text.split('\n')[1])).body.state).toBe('booked')

    await changeService(FACIAL_60, { isActive: false })
    expect((await staff.delete(`/api/admin/waiting-list/${(await listed())[0].id}`)).status).toBe(200)
    expect([await listed(), await read.notice.count()]).toEqual([[], 0])
  })
})

describe('junk requests', () => {
  const decline = (body) => staff.post('/api/admin/bookings/decline', body)
  const flagged = async (flag) =>
    Object.fromEntries(
      (await staff.get(`/api/admin/bookings?flag=${flag}`)).body.map(({ id, flags }) => [id, flags]),
    )

  it('are flagged when one phone or address holds many, when they wait long, and once they are past', async () => {
    await book(1, { time: '10:00' })
    const later = { date: '2027-03-10', service: LASER_30 }
    for (const n of [2, 3, 4]) await book(n, { ...later, time: `1${n}:00`, phone: '0171 3920099' })
    expect(await flagged('any')).toEqual({})
    await book(5, { ...later, time: '15:00', phone: '+49 171 3920099' })
    for (const n of [6, 7, 8, 9]) await book(n, { ...later, time: `1${n}:00`, email: 'one@example.org' })
    expect(Object.values(await flagged('many'))).toEqual(Array(8).fill(['many']))

    await staff.put('/api/admin/bookings/2', { status: 'confirmed' })
    wait(2 * DAY_MS)
    staff = await signedInStaff('later@example.org')
    expect(await flagged('past')).toEqual({ 1: ['past'] })
    expect(await flagged('any')).toMatchObject({ 1: ['past'], 3: ['unanswered'], 6: ['many', 'unanswered'] })
    expect((await staff.get('/api/admin/bookings?q=guest3')).body[0].flags).toEqual(['unanswered'])
  })

  it('are declined together and logged, with or without a mail, and a confirmed one stands', async () => {
    for (const n of [1, 2, 3]) await book(n, { time: `1${n}:00`, locale: 'en' })
    await staff.put('/api/admin/bookings/3', { status: 'confirmed' })
    expect((await decline({ ids: [1, 3, 99], notify: false })).body).toEqual({
      declinedIds: [1],
      skippedIds: [3, 99],
    })
    await smtp.deliver()
    await decline({ ids: [2] })
    wait(UNDO_WINDOW_MS)
    await smtp.deliver()

    expect([1, 2].map((n) => smtp.to(`guest${n}@example.org`).length)).toEqual([0, 2])
    expect((await freeTimes()).slice(0, 6)).toEqual(['10:00', '10:30', '11:00', '11:30', '12:00', '14:00'])
    const [change] = (await staff.get('/api/admin/bookings/1/changes')).body
    expect(change).toMatchObject({
      username: 'staff@example.org',
      fields: { status: { to: 'cancelled' }, declinedSilently: { to: true } },
    })
  })

  it('pause online requests at the cap, with one alert for each flood', async () => {
    await changeSettings({ maxOpenRequests: 6, email: 'salon@example.org', locale: 'en' })
    const alerts = async () => {
      await atOnce(2, () => alertOfFlood(new Date()))
      return (await smtp.deliver()).filter(({ subject }) => subject === 'Online requests are paused').length
    }
    const isPaused = async () => (await staff.get('/api/admin/dashboard-summary')).body.areRequestsPaused
    await book(1, { time: '11:00' })
    expect([await alerts(), await isPaused()]).toEqual([0, false])
    expect(countStatuses(await atOnce(7, (n) => ask(n + 1, { time: `1${n + 1}:00` })))).toEqual({
      200: 5,
      429: 2,
    })
    expect([await alerts(), await alerts(), await isPaused()]).toEqual([1, 0, true])

    const another = (n) => ask(n, { date: WEDNESDAY, time: `${n}:00` })
    expect((await another(10)).body.code).toBe('requests_paused')
    expect((await ask(1, { time: '11:00' })).body.bookingId).toBe(1)
    await decline({ ids: [1] })
    await alerts()
    expect([(await another(10)).status, await alerts()]).toEqual([200, 0])

    wait(36 * HOUR_MS)
    await alerts()
    expect(countStatuses(await atOnce(6, (n) => another(10 + n)))).toEqual({ 200: 5, 429: 1 })
    expect(await alerts()).toBe(1)
    environment().RATE_LIMITS = 'off'
    expect((await another(19)).status).toBe(200)
  })
})
