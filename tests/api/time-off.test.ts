import { book, freeTimes } from '../support/bookings'
import { TOMORROW } from '../support/guests'
import { expectInvalid, hitIds } from '../support/replies'
import { signedInAdmin, useSalon } from '../support/salon'
import { everyDay, ranges } from '../support/schedule-builders'

useSalon({ RATE_LIMITS: 'off' })

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

describe('holidays', () => {
  const HOLIDAYS = '/api/admin/holidays'
  const date = '2027-03-08'

  it('lists those of the coming year, with the hours that opening would give', async () => {
    const { body } = await admin.get(HOLIDAYS, { 'accept-language': 'tr' })
    expect(body.slice(0, 2)).toEqual([
      { date, name: 'Dünya Kadınlar Günü', isOpen: false, hours: ranges('10:00-20:00') },
      { date: '2027-03-26', name: 'Kutsal Cuma', isOpen: false, hours: [] },
    ])
    expect(body.at(-1).date).toBe('2028-01-01')
  })

  it("lists another region's before it is chosen", async () => {
    const { body } = await admin.get(`${HOLIDAYS}?region=QA`, { 'accept-language': 'de' })
    expect(body[0]).toMatchObject({ date: '2027-03-09', name: 'Fest des Fastenbrechens' })
  })

  it('opens one, and closing it again names its bookings', async () => {
    expect((await admin.put(`${HOLIDAYS}/${date}`, { isOpen: true })).body.isOpen).toBe(true)
    expect((await admin.put(`${HOLIDAYS}/${date}`, { isOpen: true })).status).toBe(200)
    expect(await freeTimes({ date: '2027-03-29' })).toEqual([])
    const id = await book(1, { date })
    expect(hitIds(await admin.put(`${HOLIDAYS}/${date}`, { isOpen: false }))).toEqual([id])
    expect(await freeTimes({ date })).toEqual([])
  })

  it('an ordinary day is none', async () => {
    expect((await admin.put(`${HOLIDAYS}/${TOMORROW}`, { isOpen: true })).status).toBe(404)
  })
})

describe('special hours', () => {
  const SPECIAL = '/api/admin/special-hours'
  const RAMADAN = { label: 'Ramadan', from: TOMORROW, to: '2027-03-09', hours: everyDay('20:00-21:30') }

  it('replace the hours from the first day to the last, and name what that hits', async () => {
    const usual = await book(1)
    const created = await admin.post(SPECIAL, RAMADAN)
    expect([created.status, hitIds(created)]).toEqual([201, [usual]])
    expect(await freeTimes({ date: '2027-03-09' })).toEqual(['20:00', '20:30'])
    expect(await freeTimes({ date: '2027-03-10' })).toContain('10:00')

    const path = `${SPECIAL}/${created.body.id}`
    const [early, late] = [
      await book(2, { time: '20:00' }),
      await book(3, { date: '2027-03-09', time: '20:00' }),
    ]
    expect(hitIds(await admin.put(path, { ...RAMADAN, to: '2027-03-07', version: 1 }))).toEqual([late])
    expect((await admin.delete(`${path}?version=1`)).body.code).toBe('stale')
    expect(hitIds(await admin.delete(`${path}?version=2`))).toEqual([early])
    expect((await admin.get(SPECIAL)).body).toEqual([])
  })

  it.each([
    ['2027-03-09', '2027-03-12', 'from'],
    ['2027-03-04', '2027-03-04', 'from'],
    ['2027-03-01', '2027-03-20', 'to'],
  ])('refuses %s to %s, which overlaps, and names the other period', async (from, to, field) => {
    await admin.post(SPECIAL, RAMADAN)
    const { status, body } = await admin.post(SPECIAL, { ...RAMADAN, label: 'Spring', from, to })
    expect([status, body.fields]).toEqual([409, { [field]: expect.stringContaining('Ramadan') }])
  })

  it('accepts the day after another, and refuses an end before the start', async () => {
    await admin.post(SPECIAL, RAMADAN)
    expect((await admin.post(SPECIAL, { ...RAMADAN, from: '2027-03-10', to: '2027-03-10' })).status).toBe(201)
    expectInvalid(await admin.post(SPECIAL, { ...RAMADAN, from: '2027-04-02', to: '2027-04-01' }), 'to')
  })
})
