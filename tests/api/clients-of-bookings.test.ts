import { read } from '@/lib/platform/db/read'
import { book } from '../support/bookings'
import { signedInStaff, useSalon } from '../support/salon'

useSalon()

it('every way to write a number leads to one client', async () => {
  const spellings = ['0171 3920012', '+49 (0)171 3920012', '0049 171 3920012', '٠١٧١٣٩٢٠٠١٢']
  for (const [n, phone] of spellings.entries()) {
    await book(n, { name: 'Sample Guest', phone, time: `1${n}:00` })
  }
  expect(await read.client.findMany()).toMatchObject([{ phone: '+491713920012' }])
  expect(await read.booking.count({ where: { phone: '+491713920012' } })).toBe(4)
})

it('landlines and foreign numbers pass', async () => {
  await book(1, { phone: '030 23125001', time: '10:00' })
  await book(2, { phone: '+44 7700 900123' })
  const clients = await read.client.findMany({ orderBy: { id: 'asc' } })
  expect(clients.map(({ phone }) => phone)).toEqual(['+493023125001', '+447700900123'])
})

it('two relatives with one address and number are two clients', async () => {
  await book(1, { name: 'Sample Mother', time: '10:00' })
  await book(1, { name: 'Sample Daughter' })
  expect(await read.client.count()).toBe(2)
})

it("the public form never changes a client's record", async () => {
  await book(1, { name: 'Sample Müller', time: '10:00' })
  const before = await read.client.findMany()
  const id = await book(1, { name: 'SAMPLE MUELLER', email: 'other@example.org', locale: 'tr' })
  expect(await read.client.findMany()).toEqual(before)
  expect(await read.booking.findUnique({ where: { id } })).toMatchObject({
    clientId: before[0].id,
    email: 'other@example.org',
  })
})

it('staff find a guest however they spell her', async () => {
  await book(1, { name: 'İpek Sample', time: '10:00' })
  await book(2, { name: 'Sample Yılmaz', time: '11:00' })
  await book(3, { name: 'Sample Müller', time: '12:00' })
  await book(12, { name: 'أمينة', time: '13:00' })
  const staff = await signedInStaff()
  for (const [q, ...names] of [
    ['ipek', 'İpek Sample'],
    ['YILMAZ', 'Sample Yılmaz'],
    ['mueller', 'Sample Müller'],
    ['müller sample', 'Sample Müller'],
    ['guest2@', 'Sample Yılmaz'],
    ['امينه', 'أمينة'],
    ['3920012', 'أمينة'],
    ['0171 3920012', 'أمينة'],
    ['+49 171 3920012', 'أمينة'],
    ['%'],
    ['_'],
    ['\\'],
  ]) {
    const { body } = await staff.get(`/api/admin/bookings?${new URLSearchParams({ q })}`)
    expect([q, ...body.map(({ name }) => name)]).toEqual([q, ...names])
  }
})
