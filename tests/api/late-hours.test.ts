import { groupHours } from '@/lib/salon/hours/group-hours'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { salonData } from '@/lib/site/seo/server/structured-data'
import { book } from '../support/bookings'
import { changeSettings, setClock, signedInAdmin, useSalon } from '../support/salon'
import { everyDay } from '../support/schedule-builders'
import { FIRST_THERAPIST } from '../support/team'

useSalon({ NEXTAUTH_URL: 'https://salon.example.org' })

const [TUESDAY, WEDNESDAY, THURSDAY] = ['2027-03-02', '2027-03-03', '2027-03-04']

let owner
beforeEach(async () => {
  owner = await signedInAdmin()
})

const get = async (path) => (await owner.get(`/api/admin/${path}`)).body
const idsOf = (bookings) => bookings.map(({ id }) => id)
const diaryOn = async (date) => (await get(`diary?from=${date}`)).days[0]
const reportOn = async (date) => (await get(`reports?from=${date}&to=${date}`)).current

describe.each([[['20:00-02:00']], [['00:00-02:00', '20:00-24:00']]])('with hours of %j', (hours) => {
  let monday, tuesday, wednesday
  beforeEach(async () => {
    await changeSettings({ openingHours: everyDay(...hours), autoConfirm: true })
    monday = [await book(1, { date: TUESDAY, time: '00:30' })]
    tuesday = [
      await book(2, { date: TUESDAY, time: '23:30' }),
      await book(3, { date: WEDNESDAY, time: '01:00' }),
    ]
    wednesday = [await book(4, { date: THURSDAY, time: '00:00' })]
  })

  it('keeps an evening together in the diary', async () => {
    await owner.post('/api/admin/blocked-slots', { date: WEDNESDAY, time: '00:30', endTime: '01:00' })
    const evening = { start: '20:00', end: '02:00', minutes: { start: 1200, end: 1560 } }
    expect((await get(`diary?from=${TUESDAY}&to=${WEDNESDAY}`)).days).toMatchObject([
      {
        open: [evening],
        therapists: [{ working: [evening] }],
        blocks: [{ start: '00:30', end: '01:00', minutes: { start: 1470, end: 1500 } }],
        bookings: [
          { id: tuesday[0], date: TUESDAY, isAfterMidnight: false },
          { id: tuesday[1], date: WEDNESDAY, isAfterMidnight: true },
        ],
      },
      { blocks: [], bookings: [{ id: wednesday[0] }], carriedOver: [] },
    ])
  })

  it('takes the running evening as today at 00:30, and the next as tomorrow', async () => {
    setClock(`${TUESDAY}T23:30:00Z`)
    owner = await signedInAdmin('night@example.org')
    const { today, activity } = await get('dashboard-summary')
    expect(idsOf(today)).toEqual(tuesday)
    expect(activity.find(({ date }) => date === TUESDAY)).toMatchObject({ confirmed: 2 })
    expect(await get('reminders')).toMatchObject({ date: WEDNESDAY, visits: [{ id: wednesday[0] }] })
    expect(await get('day-starts')).toContainEqual({ date: WEDNESDAY, time: '06:00' })
  })

  it('counts an evening once, for the day on which it began', async () => {
    const report = await reportOn(TUESDAY)
    expect(report).toMatchObject({ visits: 2, bookedHours: 2, availableHours: 6 })
    expect(report.heatMap.map(({ weekday, hour, bookedHours }) => [weekday, hour, bookedHours])).toEqual([
      [2, 20, 0],
      [2, 21, 0],
      [2, 22, 0],
      [2, 23, 0.5],
      [2, 24, 0.5],
      [2, 25, 1],
    ])
  })

  it('blocks a whole day with its evening, and without the one before', async () => {
    const request = { date: TUESDAY, time: '00:00', isWholeDay: true, therapistId: FIRST_THERAPIST }
    const { body } = await owner.post('/api/admin/blocked-slots', request)
    expect(body).toMatchObject({ time: '06:00', endDate: WEDNESDAY, endTime: '06:00', lastWholeDay: TUESDAY })
    expect(idsOf(body.affectedBookings)).toEqual(tuesday)
  })

  it('gives a day off for the whole evening, and not for the one before', async () => {
    const path = `/api/admin/therapists/${FIRST_THERAPIST}/exceptions/${TUESDAY}`
    expect(idsOf((await owner.put(path, { ranges: [] })).body.affectedBookings)).toEqual(tuesday)
    expect(await diaryOn('2027-03-01')).toMatchObject({
      therapists: [{ working: [{ start: '20:00', end: '02:00' }] }],
      bookings: [{ id: monday[0] }],
    })
  })

  it('runs on into a holiday, and tells guests and search engines one range', async () => {
    const holiday = '2027-03-08'
    expect(await get('holidays')).toContainEqual(
      expect.objectContaining({ date: holiday, hours: [{ start: '20:00', end: '02:00' }] }),
    )
    expect([await diaryOn('2027-03-07'), await diaryOn(holiday)]).toMatchObject([
      { open: [{ start: '20:00', end: '02:00' }] },
      { open: [] },
    ])
    const { settings } = await loadSalon()
    expect(groupHours(settings.openingHours)).toMatchObject([{ hours: '20:00–02:00' }])
    expect(salonData(settings, 'de').openingHoursSpecification).toEqual(
      Array(7).fill(expect.objectContaining({ opens: '20:00', closes: '02:00' })),
    )
  })
})

it('refuses an end that is neither after the start nor early the next morning', async () => {
  const openingHours = Array(7).fill([{ start: '18', end: '9' }])
  const reply = await owner.put('/api/admin/settings', { openingHours })
  expect(reply.status).toBe(400)
  expect(JSON.stringify(reply.body)).toContain('06:00')
})

it.each([
  ['2027-03-27', '2027-03-28', 7, { start: 1560, end: 1620 }],
  ['2027-10-30', '2027-10-31', 9, { start: 1620, end: 1560 }],
])('follows the clock change in the night after %s', async (eve, date, availableHours, clockChange) => {
  await changeSettings({ openingHours: everyDay('20:00-04:00'), horizonDays: 365, autoConfirm: true })
  const id = await book(1, { date, time: '03:00' })
  expect(await reportOn(eve)).toMatchObject({ visits: 1, bookedHours: 1, availableHours })
  expect(await diaryOn(eve)).toMatchObject({ clockChange, bookings: [{ id, isAfterMidnight: true }] })
  expect(await diaryOn(date)).toMatchObject({ clockChange: null, bookings: [] })
})
