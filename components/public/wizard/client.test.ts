import { eachDate } from '@/lib/platform/time/dates'
import { fetchFirstFreeDay, newVisitTimes } from './client'

const visit = { serviceId: 5, extraServiceIds: [], therapistId: null }

function serveFreeDay(freeDate) {
  const ranges = []
  globalThis.document = { cookie: '', documentElement: { lang: 'en' } }
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
    const { from, to } = Object.fromEntries(new URLSearchParams(url.split('?')[1]))
    ranges.push([from, to])
    const days = eachDate(from, to).map((date) => ({
      date,
      availableSlots: date === freeDate ? ['10:00'] : [],
    }))
    return Response.json({ days })
  })
  return ranges
}

afterEach(() => jest.restoreAllMocks())

it('searches on for the first free day, and no further', async () => {
  const ranges = serveFreeDay('2027-05-02')
  expect(await fetchFirstFreeDay(newVisitTimes(visit), '2027-03-01', '2027-08-28')).toBe('2027-05-02')
  expect(ranges).toEqual([
    ['2027-03-01', '2027-05-01'],
    ['2027-05-02', '2027-07-02'],
  ])
})

it('gives up at the horizon', async () => {
  serveFreeDay('2027-08-29')
  expect(await fetchFirstFreeDay(newVisitTimes(visit), '2027-03-01', '2027-08-28')).toBeNull()
})
