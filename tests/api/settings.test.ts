import { read } from '@/lib/platform/db/read'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { settingsUpdate } from '@/lib/salon/settings/schemas'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { ask, book, freeTimes } from '../support/bookings'
import { atOnce, countStatuses } from '../support/replies'
import { signedInAdmin, useSalon } from '../support/salon'
import { everyDay } from '../support/schedule-builders'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const save = (changes) => admin.put('/api/admin/settings', changes)
const stored = async () => (await admin.get('/api/admin/settings')).body
const booking = async (id) => (await admin.get(`/api/admin/bookings/${id}`)).body

it('stores what is typed in its proper form, and leaves the rest', async () => {
  const { body } = await save({
    name: '  Sample  Salon ',
    phone: '(030) 2312-5001',
    whatsapp: '٠٠٤٩ ١٧١ ٣٩٢٠٠٠١',
    email: 'Salon@Example.org',
    instagram: '@sample.salon',
    facebook: 'facebook.com/sample',
    city: '',
    heroImageUrl: null,
    horizonDays: '90',
    currency: 'chf',
    timeZone: 'europe/zurich',
  })
  const expected = {
    ...DEFAULT_SETTINGS,
    name: 'Sample Salon',
    phone: '+493023125001',
    whatsapp: '+491713920001',
    email: 'salon@example.org',
    instagram: 'https://www.instagram.com/sample.salon',
    facebook: 'https://facebook.com/sample',
    city: '',
    heroImageUrl: '',
    horizonDays: 90,
    currency: 'CHF',
    timeZone: 'Europe/Zurich',
    version: 2,
  }
  expect(body).toEqual({ ...expected, affectedBookings: [] })
  expect(await stored()).toEqual(expected)
})

it('sending back what was read changes and logs nothing', async () => {
  const before = await stored()
  expect((await save(before)).body).toMatchObject(before)
  expect(await read.change.count()).toBe(0)
})

it('refuses a bad value on its field, and stores nothing of that request', async () => {
  const bad = [
    ['name', ' '],
    ['name', null],
    ['phone', '030 123'],
    ['instagram', 'javascript:alert(1)'],
    ['aboutImageUrl', 'data:image/png;base64,AAAA'],
    ['timeZone', 'Europe/Atlantis'],
    ['timeZone', '+04:00'],
    ['currency', 'ABC'],
    ['phoneRegion', 'XX'],
    ['holidayRegion', 'DE-XX'],
    ['gridMinutes', 0],
    ['horizonDays', 1.5],
    ['horizonDays', 1, { noticeMinutes: 2880 }],
    ['openingHours', [[]]],
    ['autoConfirm', 'yes'],
  ]
  for (const [name, value, others] of bad) {
    const { status, body } = await save({ city: 'Potsdam', [name]: value, ...others })
    expect([status, Object.keys(body.fields ?? {})]).toEqual([400, [name]])
  }
  expect(await stored()).toEqual({ ...DEFAULT_SETTINGS, version: 1 })
})

it('of edits made on one version, one is saved and the others are told', async () => {
  const replies = await atOnce(4, (n) => save({ city: `City ${n}`, version: 1 }))
  expect(countStatuses(replies)).toEqual({ 200: 1, 409: 3 })
  expect((await stored()).city).toBe(replies.find(({ status }) => status === 200).body.city)
})

it('new hours and holidays list the bookings outside them, and change none', async () => {
  const ids = [await book(1, { time: '19:00' }), await book(2), await book(3, { date: '2027-05-27' })]
  const before = await Promise.all(ids.map(booking))
  const affected = async (changes) =>
    (await save(changes)).body.affectedBookings.map(({ id, conflicts }) => [id, conflicts[0].kind])

  expect(await affected({ holidayRegion: 'DE-BY' })).toEqual([[ids[2], 'holiday']])
  expect(await affected({ holidayRegion: '', openingHours: everyDay('10:00-18:00') })).toEqual([
    [ids[0], 'closed'],
  ])
  expect(await Promise.all(ids.map(booking))).toEqual(before)
})

it('a few settings make it a salon in the Gulf', async () => {
  const { body } = await save({
    timeZone: 'Asia/Dubai',
    currency: 'AED',
    phoneRegion: 'AE',
    holidayRegion: 'AE',
    phone: '04 555 0100',
    openingHours: everyDay('12:00-15:00', '21:00-24:00'),
    gridMinutes: 60,
    noticeMinutes: 60,
    horizonDays: 365,
    autoConfirm: true,
  })
  expect(body.phone).toBe('+97145550100')
  // It is noon in Dubai.
  expect(await freeTimes({ date: '2027-03-01' })).toEqual(['13:00', '14:00', '21:00', '22:00', '23:00'])
  expect(await freeTimes({ date: '2027-12-02' })).toEqual([])
  const { bookingId } = (await ask(1, { phone: '050 555 0100' })).body
  expect(await booking(bookingId)).toMatchObject({ status: 'confirmed', phone: '+971505550100' })
  expect((await read.booking.findFirst()).startsAt).toEqual(new Date('2027-03-02T10:00Z'))
})

it('the lists are in the language asked for, and hold only what can be saved', async () => {
  const lists = {}
  for (const locale of LOCALES) {
    lists[locale] = (await admin.get('/api/admin/settings/choices', { 'accept-language': locale })).body
  }
  expect(lists.de.timeZone).toContainEqual({ code: 'Asia/Dubai', name: 'Vereinigte Arabische Emirate' })
  expect(lists.ar.timeZone).toContainEqual({ code: 'Asia/Qatar', name: 'قطر' })
  expect(lists.tr.currency).toContainEqual({ code: 'USD', name: expect.stringMatching(/^ABD/) })
  for (const [name, choices] of Object.entries(lists.en)) {
    const codes = choices.map(({ code }) => code)
    expect(codes).toContain(DEFAULT_SETTINGS[name])
    expect(new Set(codes).size).toBe(codes.length)
    expect(codes.filter((code) => settingsUpdate.safeParse({ [name]: code }).data?.[name] !== code)).toEqual(
      [],
    )
  }
})
