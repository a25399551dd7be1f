import { formatPrice } from '@/lib/platform/i18n/format'
import { write } from '@/lib/platform/db/write'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { book } from '../support/bookings'
import { sampleService } from '../support/catalog'
import { FACIAL_60 } from '../support/guests'
import { changeSettings, signedInAdmin, useSalon } from '../support/salon'

useSalon({ RATE_LIMITS: 'off' })

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
  await changeSettings({ currency: 'KWD' })
})

const reprice = (changes) => admin.call('PUT', `/api/admin/services/${FACIAL_60}`, changes)
const priceOf = async (slug) => (await admin.get(`/api/services?slug=${slug}`)).body.price

function importPrices(prices) {
  const rows = prices.map((price, n) => `Sample ${n};${price};30`)
  const bytes = Buffer.from(['Name;Price;Duration', ...rows].join('\n'))
  return importFile({ kind: 'services', bytes }, { user: null, now: new Date() })
}

it('12.500 is twelve and a half dinars, for a service and for its course', async () => {
  const course = { visits: 3, price: '30,125', minDays: 7, recommendedDays: 14 }
  const { body } = await admin.call('POST', '/api/admin/services', sampleService({ price: '12.500', course }))
  expect([body.price, body.course.price]).toEqual([12.5, 30.125])
  expect(formatPrice(body.price, 'KWD', 'en')).toBe('KWD\u00a012.500')
})

it.each(['49,905', 49.905])('%s is refused in euros, with the reason', async (price) => {
  await changeSettings({ currency: 'EUR' })
  const { status, body } = await reprice({ price })
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining('at most 2 decimals')])
})

it('a change of currency and back leaves every price as it was', async () => {
  const { slug } = (await reprice({ price: 12.345 })).body
  await changeSettings({ currency: 'EUR' })
  expect((await reprice({ duration: 45 })).body).toMatchObject({ duration: 45, price: 12.345 })
  await changeSettings({ currency: 'KWD' })
  expect(await priceOf(slug)).toBe(12.345)
})

it("a member's price is rounded to the fils, alike on the booking and the dashboard", async () => {
  await reprice({ price: 12.346 })
  await book(1, { date: '2027-03-01', time: '15:00' })
  await write((tx) => tx.booking.updateMany({ data: { discountPercent: 40 } }))
  expect((await admin.get('/api/admin/bookings/1')).body.discountedPrice).toBe(7.408)
  expect((await admin.get('/api/admin/dashboard-summary')).body.bookedValue).toBe(7.408)
})

it('a price list in dinars is imported without a question, and exported with three decimals', async () => {
  expect((await importPrices(['12.500', 'KD 0.750', '1,250.125'])).questions).toEqual([])
  expect(await Promise.all([0, 1, 2].map((n) => priceOf(`sample-${n}`)))).toEqual([12.5, 0.75, 1250.125])
  const { body } = await admin.get('/api/admin/export/services')
  expect(body.toString()).toMatch(/;12,500;[^]*;0,750;[^]*;1250,125;/)
})

it('a list in dinars that uses both marks is asked about', async () => {
  const { questions } = await importPrices(['12.500', '1,200'])
  expect(questions.map(({ options }) => options.length)).toEqual([2])
})
