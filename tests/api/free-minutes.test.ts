import { readFragment } from '@/lib/bookings/waiting-list/link-fragment'
import { offerFreedTimes } from '@/lib/bookings/waiting-list/server/offer-freed-times'
import { write } from '@/lib/platform/db/write'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { ask, book, freeTimes } from '../support/bookings'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { changeSettings, editSalon, setClock, signedInAdmin, useSalon, visitor } from '../support/salon'
import { everyDay } from '../support/schedule-builders'
import { addBlock, changeService, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })
const smtp = useMailServer()
const WEDNESDAY = '2027-03-03'
const LASER_45 = LASER_30

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
  await changeService(LASER_45, { duration: 45 })
})

const setShifts = (...shifts) =>
  editSalon((tx) =>
    tx.therapist.update({
      where: { id: FIRST_THERAPIST },
      data: { worksOpeningHours: false, shifts: everyDay(...shifts) },
    }),
  )
const cancel = (id) => admin.put(`/api/admin/bookings/${id}`, { status: 'cancelled' })

function join(n, changes) {
  const { name, email, phone } = guestRequest(n)
  const wish = { serviceIds: [FACIAL_60], dates: [TOMORROW], locale: 'en' }
  return visitor().post('/api/waiting-list', { name, email, phone, ...wish, ...changes })
}

async function newOffers() {
  setClock(Date.now() + UNDO_WINDOW_MS)
  await offerFreedTimes(new Date())
  return (await smtp.deliver()).filter(({ subject }) => subject === 'A time has come free')
}
const linkOf = (mail) => readFragment(new URL(mail.links[0]).hash)
const offeredTimes = async () => (await newOffers()).map((mail) => linkOf(mail).time)

describe('edge times', () => {
  beforeEach(() => changeSettings({ offerEdgeTimes: true }))

  it('offers shifts that begin off the grid', async () => {
    await setShifts('10:15-11:15', '13:45-14:45')
    expect(await freeTimes()).toEqual(['10:15', '13:45'])
  })

  it('sells three visits of 45 minutes between 16:00 and 18:15', async () => {
    await setShifts('16:00-18:15')
    for (const [n, time] of ['16:00', '16:45', '17:30'].entries()) {
      expect((await freeTimes({ serviceId: LASER_45 }))[0]).toBe(time)
      await book(n + 1, { service: LASER_45, time })
    }
    expect(await freeTimes({ serviceId: LASER_45 })).toEqual([])
  })

  it('offers and accepts a free 10:45–11:30 only while they are on', async () => {
    await addBlock('10:00-10:45')
    await addBlock('11:30-20:00')
    await changeSettings({ offerEdgeTimes: false })
    expect(await freeTimes({ serviceId: LASER_45 })).toEqual([])
    expect((await ask(1, { service: LASER_45, time: '10:45' })).status).toBe(409)
    await changeSettings({ offerEdgeTimes: true })
    expect(await freeTimes({ serviceId: LASER_45 })).toEqual(['10:45'])
    expect((await ask(1, { service: LASER_45, time: '10:45' })).status).toBe(200)
  })

  it('tells a waiting guest nothing of an edge in a stretch that she passed over', async () => {
    await join(1)
    await book(2, { service: LASER_45, time: '14:00' })
    expect(await freeTimes()).toContain('14:45')
    expect(await offeredTimes()).toEqual([])
    expect((await admin.get('/api/admin/waiting-list')).body).toMatchObject([{ fits: [] }])
  })

  it('does the same for an entry that holds single times, as earlier releases stored them', async () => {
    await join(1)
    const freeWhenAsked = (await freeTimes()).map((time) => `${TOMORROW} ${time}`)
    await write((tx) => tx.waitingEntry.updateMany({ data: { freeWhenAsked } }))
    await book(2, { service: LASER_45, time: '14:00' })
    expect(await offeredTimes()).toEqual([])
  })

  it('offers a time that comes free off the grid, next to one that she passed over', async () => {
    const id = await book(2, { time: '10:00' })
    await join(1)
    expect(
      (await admin.put(`/api/admin/bookings/${id}`, { treatments: [{ serviceId: LASER_45 }] })).status,
    ).toBe(200)
    expect(await offeredTimes()).toEqual(['10:45'])
  })

  it('tells of a freed stretch once, and offers the next guest only a time that she can book', async () => {
    await setShifts('14:00-17:00')
    const block = await addBlock('14:00-17:00')
    await join(1, { serviceIds: [LASER_45] })
    await join(2)
    await admin.delete(`/api/admin/blocked-slots/${block}`)
    expect((await offeredTimes()).sort()).toEqual(['14:00', '15:00'])
    await book(3, { service: LASER_45, time: '16:15' })
    expect(await freeTimes()).toContain('15:15')
    expect(await offeredTimes()).toEqual([])
  })
})

describe.each([
  ['20:00–02:00', everyDay('20:00-02:00')],
  ['20:00–24:00 and 00:00–02:00', everyDay('00:00-02:00', '20:00-24:00')],
])('hours of %s', (_, openingHours) => {
  const NIGHT = ['00:00', '00:30', '01:00']
  const EVENING = ['20:00', '20:30', '21:00', '21:30', '22:00', '22:30', '23:00', '23:30']
  beforeEach(() => changeSettings({ openingHours, offerEdgeTimes: true, noticeMinutes: 30 }))

  it('accepts 23:30, and 01:00 on the next date as the last start', async () => {
    expect((await ask(1, { date: WEDNESDAY, time: '01:30' })).status).toBe(409)
    await book(1, { time: '23:30' })
    await book(2, { date: WEDNESDAY, time: '01:00' })
    await smtp.deliver()
    expect(smtp.to('guest1@example.org')[0].text).not.toContain('in the night')
    expect(smtp.to('guest2@example.org')[0].text).toContain('in the night from Tuesday to Wednesday')
  })

  it('says on every route which times end an evening', async () => {
    const { manageUrl } = (await ask(1, { date: '2027-03-04', time: '21:00' })).body
    const token = { 'x-visit-token': new URL(manageUrl).hash.slice(1) }
    const [day, days] = [`date=${TOMORROW}&serviceId=${FACIAL_60}`, `from=${TOMORROW}&to=${TOMORROW}`]
    const replies = [
      (await visitor().get(`/api/time-slots?${day}`)).body,
      (await visitor().get(`/api/appointments?${day}`)).body,
      (await visitor().get(`/api/availability?${days}&serviceId=${FACIAL_60}`)).body.days[0],
      (await visitor(token).get(`/api/visit/availability?${days}`)).body.days[0],
      (await admin.get(`/api/admin/free-times?date=${TOMORROW}&serviceIds=${FACIAL_60}`)).body,
    ]
    const listed = {
      availableSlots: [...NIGHT, ...EVENING],
      dayStart: '06:00',
      afterMidnight: { availableSlots: NIGHT },
    }
    expect(replies).toMatchObject(Array(5).fill(listed))
  })

  it('still lists and books the end of an evening after midnight', async () => {
    setClock(`${WEDNESDAY}T00:15:00+01:00`)
    const { body } = await visitor().get(`/api/time-slots?date=${TOMORROW}&serviceId=${FACIAL_60}`)
    expect(body).toMatchObject({ availableSlots: [], afterMidnight: { availableSlots: ['01:00'] } })
    await book(1, { date: WEDNESDAY, time: '01:00' })
  })

  it('gives the desk the nearest times of the same evening', async () => {
    await book(1, { date: WEDNESDAY, time: '00:00' })
    const { body } = await admin.get(
      `/api/admin/free-times?date=${WEDNESDAY}&time=00:00&serviceIds=${FACIAL_60}`,
    )
    expect(body.eveningBefore.afterMidnight.availableSlots).toEqual(['01:00'])
    expect(body.nearest).toEqual([
      ...['22:00', '22:30', '23:00'].map((time) => ({ date: TOMORROW, time })),
      { date: WEDNESDAY, time: '01:00' },
    ])
  })

  it('proposes a repeat whose time after midnight is taken within the same evening', async () => {
    const id = await book(1, { date: WEDNESDAY, time: '00:00' })
    await addBlock('00:00-02:00', { date: '2027-03-10' })
    const { body } = await admin.get(`/api/admin/bookings/${id}/repeats?weeks=1&count=1`)
    expect(body.visits).toMatchObject([{ date: '2027-03-09', time: '23:00', isAsWished: false }])
  })

  it('offers a time after midnight to those who wait for that evening, one after the other', async () => {
    await addBlock('20:00-24:00')
    await addBlock('01:00-02:00', { date: WEDNESDAY })
    const id = await book(9, { date: WEDNESDAY, time: '00:00' })
    await join(1, { dates: [WEDNESDAY] })
    await join(2, { dayParts: ['morning'] })
    await join(3, { dayParts: ['evening'] })
    await join(4)
    await cancel(id)
    const offers = await newOffers()
    expect(offers).toMatchObject([{ recipients: ['guest3@example.org'] }])
    expect(offers[0].text).toContain('in the night from Tuesday to Wednesday')
    const { body } = await visitor().post('/api/waiting-list/book', linkOf(offers[0]))
    expect(body.booking).toMatchObject({ date: WEDNESDAY, time: '00:00' })
  })

  it('shows staff who fits the evening that is still going on', async () => {
    const id = await book(9, { date: WEDNESDAY, time: '01:00' })
    await join(1)
    await cancel(id)
    setClock(`${WEDNESDAY}T00:45:00+01:00`)
    const { body } = await (await signedInAdmin('late@example.org')).get('/api/admin/waiting-list')
    expect(body).toMatchObject([{ fits: [{ date: WEDNESDAY, time: '01:00', eveningOf: TOMORROW }] }])
  })
})

describe('the offer of edge times to an upgraded salon', () => {
  const isSuggested = async () => (await admin.get('/api/admin/dashboard-summary')).body.suggestsEdgeTimes
  beforeEach(() => changeSettings({ offerEdgeTimes: false }))

  it('ends when they are turned on, even if they are turned off again', async () => {
    expect(await isSuggested()).toBe(true)
    await admin.put('/api/admin/settings', { offerEdgeTimes: true })
    await admin.put('/api/admin/settings', { offerEdgeTimes: false })
    expect(await isSuggested()).toBe(false)
  })

  it('ends when it is declined', async () => {
    await admin.put('/api/admin/checklist/edgeTimes', { isDone: true })
    expect(await isSuggested()).toBe(false)
    expect((await admin.get('/api/admin/settings')).body.offerEdgeTimes).toBe(false)
  })
})
