import { write } from '@/lib/platform/db/write'
import { BOOKINGS_SEARCHED } from '@/lib/reports/first-run/server/get-first-run'
import { FIRST_RUN_STEPS, TEST_LINK_SOURCE, TICKED_STEPS } from '@/lib/reports/first-run/steps'
import { book } from '../support/bookings'
import { atOnce, expectInvalid } from '../support/replies'
import { changeSettings, signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon({ RATE_LIMITS: 'off' })

const DETAILS = {
  legalName: 'Mira Sample',
  street: 'Sample Street 1',
  email: 'salon@example.org',
  phone: '+493023125001',
  whatsapp: '',
}

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const firstRun = async () => (await admin.get('/api/admin/first-run')).body
const doneSteps = async () => (await firstRun()).steps.filter(({ isDone }) => isDone).map(({ id }) => id)
const summary = async (caller = admin) => (await caller.get('/api/admin/dashboard-summary')).body
const tick = (item, isDone = true) => admin.put(`/api/admin/checklist/${item}`, { isDone })

describe('the steps', () => {
  it('are all open in a new salon', async () => {
    expect(await firstRun()).toEqual({
      steps: FIRST_RUN_STEPS.map((id) => ({ id, isDone: false })),
      testBooking: null,
    })
  })

  it('count the first as done once no sample number is left and the legal notice is whole', async () => {
    const { whatsapp, legalName, ...rest } = DETAILS
    await admin.put('/api/admin/settings', { ...rest, legalName })
    expect(await doneSteps()).toEqual([])
    await admin.put('/api/admin/settings', { whatsapp })
    expect(await doneSteps()).toEqual(['salon'])
    await admin.put('/api/admin/settings', { legalName: '' })
    expect(await doneSteps()).toEqual([])
    expectInvalid(await tick('salon'), 'item')
  })

  it("share their ticks with the checklist, and leave the settings' version alone", async () => {
    await atOnce(2, () => tick('team'))
    await tick('look')
    expect(await doneSteps()).toEqual(['team', 'look'])
    expect((await summary()).checklist).toContainEqual({ id: 'team', isDone: true, isTickable: true })
    expect((await admin.get('/api/admin/settings')).body).toMatchObject({
      version: 1,
      tickedOff: ['team', 'look'],
    })
  })
})

describe("the dashboard's offer", () => {
  it('lasts until the last step is done, and is not made to staff', async () => {
    await Promise.all(TICKED_STEPS.map((step) => tick(step)))
    expect((await summary()).firstRun).toEqual((await firstRun()).steps)
    expect(await summary(await signedInStaff())).not.toHaveProperty('firstRun')
    await admin.put('/api/admin/settings', DETAILS)
    expect(await summary()).not.toHaveProperty('firstRun')
  })

  it('ends when it is declined, and the checklist stays', async () => {
    await tick('firstRun')
    const { firstRun: offered, checklist } = await summary()
    expect([offered, checklist.length]).toEqual([undefined, 5])
  })

  it('is never made to an upgraded salon, whatever it saves later', async () => {
    await changeSettings({ offersFirstRun: undefined })
    expect(await summary()).not.toHaveProperty('firstRun')
    await tick('hours')
    await admin.put('/api/admin/settings', { name: 'Sample Salon', offersFirstRun: true })
    expect(await summary()).not.toHaveProperty('firstRun')
  })
})

it("the test booking is the newest that came by the test link, and never a guest's", async () => {
  await book(1, { linkSource: 'instagram' })
  expect((await firstRun()).testBooking).toBeNull()
  await book(2, { time: '18:00', linkSource: TEST_LINK_SOURCE })
  const newest = await book(3, { time: '10:00', linkSource: TEST_LINK_SOURCE })
  await book(4, { time: '16:00' })
  expect((await firstRun()).testBooking).toMatchObject({ id: newest, status: 'pending', time: '10:00' })
})

it('the test booking is looked for among the newest bookings only', async () => {
  const id = await book(1, { linkSource: TEST_LINK_SOURCE })
  const addBooking = (laterId) =>
    write(async (tx) => {
      const booking = await tx.booking.findUniqueOrThrow({ where: { id } })
      await tx.booking.createMany({ data: [{ ...booking, id: laterId, linkSource: '' }] })
    })
  await addBooking(id + BOOKINGS_SEARCHED - 1)
  expect((await firstRun()).testBooking).toMatchObject({ id })
  await addBooking(id + BOOKINGS_SEARCHED)
  expect((await firstRun()).testBooking).toBeNull()
})
