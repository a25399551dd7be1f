import { write } from '@/lib/platform/db/write'
import { book } from '../support/bookings'
import { FACIAL_60, TOMORROW } from '../support/guests'
import { expectInvalid } from '../support/replies'
import { changeSettings, setClock, signedInAdmin, signedInStaff, useSalon } from '../support/salon'
import { addBlock, changeService } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })

const summary = async (caller) => (await caller.get('/api/admin/dashboard-summary')).body

it('counts bookings, services and blocks, and shows money to admins only', async () => {
  await changeService(FACIAL_60, { priceMills: 49_900 })
  const passed = await book(1, { date: '2027-03-01' })
  const [later, sooner] = [await book(2, { date: '2027-04-01' }), await book(3, { time: '18:00' })]
  const [confirmed, cancelled] = [await book(4), await book(5, { time: '16:00' })]
  await addBlock('10:00-11:00', { date: '2027-03-01' })
  await addBlock('10:00-11:00')
  await changeService(1, { archivedAt: new Date(), slug: null })
  // Still 1 March in UTC.
  setClock('2027-03-02T00:30+01:00')
  const admin = await signedInAdmin()
  await admin.put(`/api/admin/bookings/${confirmed}`, { status: 'confirmed' })
  await admin.put(`/api/admin/bookings/${cancelled}`, { status: 'cancelled' })

  const { activity, ...figures } = await summary(admin)
  expect(figures).toMatchObject({
    totalBookings: 5,
    confirmed: 1,
    pending: [passed, sooner, later].length,
    servicesCount: 15,
    blockedSlotsCount: 1,
    today: [{ id: confirmed }, { id: sooner }],
    isOpenToday: true,
    requests: [{ id: sooner }, { id: later }],
    // The request whose time has passed is worth nothing.
    bookedValue: 99.8,
  })
  expect(activity).toHaveLength(28)
  expect(activity.filter((day) => day.confirmed + day.pending > 0)).toEqual([
    { date: '2027-03-01', confirmed: 0, pending: 1 },
    { date: TOMORROW, confirmed: 1, pending: 1 },
  ])
  await book(6, { date: '2027-03-03' })
  expect((await summary(admin)).totalBookings).toBe(6)
  await write((tx) => tx.booking.delete({ where: { id: passed } }))
  expect((await summary(admin)).totalBookings).toBe(5)
  const forStaff = await summary(await signedInStaff())
  expect(forStaff.today).toEqual(figures.today)
  expect(JSON.stringify(forStaff)).not.toMatch(/price|bookedValue|checklist/)
})

it('the checklist follows the settings and keeps its ticks', async () => {
  const admin = await signedInAdmin()
  const done = async () => (await summary(admin)).checklist.filter(({ isDone }) => isDone).map(({ id }) => id)
  const tick = (item, isDone) => admin.put(`/api/admin/checklist/${item}`, { isDone })

  await changeSettings({ street: 'Sample Street 1', postalCode: '10115', phone: '+493023125001' })
  expect(await done()).toEqual([])
  await changeSettings({ whatsapp: '', legalName: 'Sample Salon', email: 'salon@example.org' })
  await Promise.all([tick('hours', true), tick('team', true), tick('mail', true)])
  await tick('team', false)
  expect(await done()).toEqual(['contact', 'legal', 'hours', 'mail'])
  expectInvalid(await tick('legal', true), 'item')
  expectInvalid(await tick('team', 'yes'), 'isDone')
})
