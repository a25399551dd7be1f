import { queueReminders } from '@/lib/messaging/notices/server/queue-reminders'
import { readAdmin } from '../support/clients'
import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { setClock, signedInAdmin, useSalon } from '../support/salon'
import { addTherapist } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })
const mail = useMailServer()

/** The three Tuesdays after the first visit. */
const WEEKS = ['2027-03-09', '2027-03-16', '2027-03-23']

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
  await enter(1, TOMORROW)
})

const enter = async (n, date, changes) =>
  (
    await admin.post(
      '/api/admin/bookings',
      guestRequest(n, { service: FACIAL_60, date, time: '14:00', ...changes }),
    )
  ).body
const other = (date, changes) => enter(2, date, { email: null, ...changes })
const booking = (id) => readAdmin(admin, `bookings/${id}`)
const propose = async (query) => (await readAdmin(admin, 'bookings/1/repeats', query)).visits
const repeat = (dates = WEEKS) =>
  admin.post('/api/admin/bookings/1/repeats', { visits: dates.map((date) => ({ date, time: '14:00' })) })
const following = (id, change) => admin.put(`/api/admin/bookings/${id}/following`, change)
const undo = ({ body }) => admin.put('/api/admin/bookings/1/series', body.undo)
const starts = async () =>
  (await readAdmin(admin, 'bookings/1/series')).map(({ date, time }) => `${date.slice(5)} ${time}`)
const later = () => (setClock(Date.now() + 60_000), mail.deliver())
const AS_PLANNED = ['03-02 14:00', '03-09 14:00', '03-16 14:00', '03-23 14:00']

describe('planning', () => {
  it('keeps the rhythm past a time that is taken, and goes on after the last visit', async () => {
    await other('2027-03-16')
    const visits = await propose({ weeks: 2, count: 3 })
    expect(visits).toMatchObject([
      { date: '2027-03-16', isAsWished: false },
      { date: '2027-03-30', time: '14:00', isAsWished: true },
      { date: '2027-04-13', time: '14:00', isAsWished: true },
    ])
    expect((await admin.post('/api/admin/bookings/1/repeats', { visits })).status).toBe(201)
    expect(await propose({ weeks: 2, count: 1 })).toMatchObject([{ date: '2027-04-27' }])
  })

  it('copies lines, agreed lengths and therapist, but no agreed price', async () => {
    const therapistId = await addTherapist()
    const treatments = [
      { serviceId: FACIAL_60, duration: 45, price: 1, therapistId },
      { serviceId: LASER_30, therapistId },
    ]
    expect((await admin.put('/api/admin/bookings/1', { treatments })).body.duration).toBe(75)
    await repeat()
    expect(await booking(4)).toMatchObject({
      seriesId: 1,
      clientId: 1,
      status: 'confirmed',
      treatments: [
        { serviceId: FACIAL_60, duration: 45, agreedPrice: null, therapistId },
        { serviceId: LASER_30, therapistId },
      ],
    })
  })

  it('books all or nothing, in one mail, and reminds of each visit', async () => {
    await later()
    const taken = await other(WEEKS[1])
    expect(Object.keys((await repeat()).body.fields)).toEqual(['visits.1.time'])
    expect((await booking(1)).seriesId).toBeNull()
    await admin.put(`/api/admin/bookings/${taken.id}`, { status: 'cancelled' })
    await repeat()
    expect(await starts()).toEqual(AS_PLANNED)
    expect((await later()).map(({ attachments }) => attachments.length)).toEqual([3])
    setClock('2027-03-15T13:05:00Z')
    await queueReminders(new Date())
    expect((await mail.deliver()).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/Erinnerung.*16/),
    ])
  })
})

describe('all following', () => {
  beforeEach(async () => {
    await repeat()
    await later()
  })

  it('move by the same days, even onto each other, in one mail', async () => {
    expect((await following(2, { date: WEEKS[1], time: '14:30' })).body.count).toBe(3)
    expect(await starts()).toEqual(['03-02 14:00', '03-16 14:30', '03-23 14:30', '03-30 14:30'])
    const letters = (await later()).map(({ subject, attachments }) => [subject, attachments.length])
    expect(letters).toEqual([['Termine verschoben, jetzt ab Dienstag, 16. März', 3]])
  })

  it('go to the therapist to whom the first is dragged', async () => {
    const therapistId = await addTherapist()
    expect((await following(3, { therapistIds: [therapistId, therapistId] })).status).toBe(400)
    await following(3, { date: WEEKS[1], time: '14:00', therapistIds: [therapistId] })
    const visits = await Promise.all([2, 3, 4].map(booking))
    expect(visits.map((visit) => visit.therapistId)).toEqual([1, therapistId, therapistId])
  })

  it('stay as they are if one cannot move, and only the days that are taken are named', async () => {
    await other('2027-03-30')
    const { status, body } = await following(2, { date: WEEKS[1] })
    expect(status).toBe(409)
    expect(body).toMatchObject({ dates: ['2027-03-30'], message: expect.stringMatching(/30/) })
    expect(await starts()).toEqual(AS_PLANNED)
    expect(await later()).toEqual([])
  })

  it('are cancelled in one mail, without the earlier and the completed ones', async () => {
    await admin.put('/api/admin/bookings/3', { status: 'completed' })
    await following(2, { status: 'cancelled' })
    expect(await starts()).toEqual(['03-02 14:00', '03-16 14:00'])
    const [letter, ...others] = await later()
    expect(others).toEqual([])
    expect(letter.attachments.map(({ content }) => content.match(/METHOD:(\w+)/)[1])).toEqual([
      'CANCEL',
      'CANCEL',
    ])
  })

  it.each([{ date: WEEKS[1] }, { status: 'cancelled' }])(
    'come back unseen with Undo of %j',
    async (change) => {
      const reply = await following(2, change)
      await mail.deliver()
      expect((await undo(reply)).status).toBe(200)
      expect(await starts()).toEqual(AS_PLANNED)
      expect(await later()).toEqual([])
      expect((await undo(reply)).status).toBe(409)
    },
  )

  it('do not come back if one of their times was given away', async () => {
    const reply = await following(2, { status: 'cancelled' })
    await other(WEEKS[1])
    expect((await undo(reply)).body.dates).toEqual([WEEKS[1]])
    expect(await starts()).toEqual(['03-02 14:00'])
  })

  it('need a series, a current version, and either a move or a cancellation', async () => {
    const single = await other('2027-03-04')
    expect((await following(single.id, { status: 'cancelled' })).status).toBe(409)
    expect((await following(2, { status: 'cancelled', version: 9 })).status).toBe(409)
    expect((await following(2, {})).status).toBe(400)
    expect((await following(2, { status: 'cancelled', time: '15:00' })).status).toBe(400)
  })
})
