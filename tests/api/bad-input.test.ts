import { read } from '@/lib/platform/db/read'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { ask, book } from '../support/bookings'
import { guestRequest, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

const MISSING = [undefined, null, '', ' \u200b\u0000']
const WRONG_TYPES = [true, [], {}, { toString: 1 }]
const BAD_IDS = [0, -1, 1.5, 999, 2 ** 31, 1e308, 'abc', '9'.repeat(400), ...WRONG_TYPES]

it.each(
  Object.entries({
    name: [...MISSING, ...WRONG_TYPES, 7, 'x'.repeat(121)],
    email: [...MISSING, ...WRONG_TYPES, 'guest', 'a@b', 'a@example.org\nBcc: b@example.org'],
    phone: [...MISSING, ...WRONG_TYPES, 'abc', '123', '+999 1234567', '1'.repeat(30), 1713920012],
    date: [...MISSING, ...WRONG_TYPES, '2027-02-30', '02.03.2027', '0000-01-01', '9999-12-31', 20270302],
    time: [...MISSING, ...WRONG_TYPES, '25:00', '24:00', '14:60', '2 pm', 14],
    service: [...MISSING, ...BAD_IDS],
    therapistId: BAD_IDS,
    extraServiceIds: ['2', {}, [999], Array(12).fill(2)],
    locale: ['fr', '__proto__', ...WRONG_TYPES],
    website: ['https://spam.example', ...WRONG_TYPES],
  }),
)('a booking with a bad %s is refused by name and stores nothing', async (field, values) => {
  for (const value of values) expectInvalid(await ask(1, { [field]: value }), field)
  const stored = [read.booking, read.client, read.bookingRequest, read.change, read.throttle]
  expect(await Promise.all(stored.map((table) => table.count()))).toEqual([0, 0, 0, 0, 0])
})

it('an empty request names everything that is missing', async () => {
  const { body } = await visitor().post('/api/booking', {})
  expect(Object.keys(body.fields).sort()).toEqual(['date', 'email', 'name', 'phone', 'service', 'time'])
})

it('a body that is no JSON object is refused', async () => {
  for (const text of ['{"name":', 'null', '[]', '7', 'name=x', '['.repeat(100_000)]) {
    expectInvalid(await visitor().post('/api/booking', text), 'body')
    expectInvalid(await visitor().post('/api/auth/login', text), 'body')
  }
})

it('a body over the limit gets 413', async () => {
  const reply = await visitor().post('/api/booking', guestRequest(1, { serviceName: 'x'.repeat(300_000) }))
  expect(reply).toMatchObject({ status: 413, body: { success: false, code: 'too_large' } })
  expect(await read.booking.count()).toBe(0)
})

it('a bad query is refused by name', async () => {
  const staff = await signedInStaff()
  for (const [path, field] of [
    ['time-slots', 'date'],
    ['time-slots?date=2027-02-30', 'date'],
    [`time-slots?date=${TOMORROW}&serviceId=abc`, 'serviceId'],
    [`time-slots?date=${TOMORROW}&serviceId=999`, 'serviceId'],
    [`time-slots?date=${TOMORROW}&therapistId=999`, 'therapistId'],
    [`time-slots?date=${TOMORROW}&extraServiceIds=2,999`, 'extraServiceIds'],
    [`time-slots?date=${TOMORROW}&extraServiceIds=2,x`, 'extraServiceIds.1'],
    [`availability?from=soon&to=${TOMORROW}`, 'from'],
    [`availability?from=${TOMORROW}`, 'to'],
    [`services?slug=${'x'.repeat(201)}`, 'slug'],
    ['admin/bookings?limit=0', 'limit'],
    ['admin/bookings?limit=1001', 'limit'],
    ['admin/bookings?offset=-1', 'offset'],
    ['admin/bookings?status=lost', 'status'],
    ['admin/bookings?date=2027-13-01', 'date'],
    ['admin/bookings?from=2027-03-02&to=2027-03-01', 'to'],
    ['admin/bookings/abc', 'id'],
    ['admin/bookings/99999999999', 'id'],
  ]) {
    expectInvalid(await staff.get(`/api/${path}`), field)
  }
})

it('a bad update is refused by name and changes nothing', async () => {
  const path = `/api/admin/bookings/${await book(1)}`
  const staff = await signedInStaff()
  expectInvalid(await staff.put(path, {}), 'status')
  expectInvalid(await staff.put(path, { status: 'lost' }), 'status')
  expectInvalid(await staff.put(path, { status: 'confirmed', time: '25:00' }), 'time')
  expectInvalid(await staff.put(path, { status: 'confirmed', version: 'new' }), 'version')
  expect((await staff.get(path)).body).toMatchObject({ status: 'pending', version: 1 })
})

it("a refusal is in the request's language, else the browser's", async () => {
  for (const locale of LOCALES) {
    const { phone } = (await import(`@/messages/${locale}/shared/platform.json`)).default.validation
    const byBody = await ask(1, { phone: 'abc', locale }, { 'accept-language': 'en' })
    const byHeader = await ask(1, { phone: '+999 1234567' }, { 'accept-language': `fr, ${locale};q=0.8` })
    expect([byBody.body.fields, byHeader.body.fields]).toEqual([{ phone }, { phone }])
  }
})

it('odd but harmless text is kept as one line of text', async () => {
  await book(1, { name: '=1+1 <b>Sample</b>\r\nGuest\u0000\ud800' })
  await book(2, { name: 'ﷺ'.repeat(120), time: '16:00' })
  const { body } = await (await signedInStaff()).get('/api/admin/bookings?q=%00sample')
  expect(body).toMatchObject([{ name: '=1+1 <b>Sample</b> Guest' }])
})
