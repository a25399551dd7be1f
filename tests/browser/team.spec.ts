import { guestRequest, LASER_60, TOMORROW } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

const TODAY = '2027-03-01'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const dialog = (page, name) => page.getByRole('dialog', { name })
const region = (page, name) => page.getByRole('region', { name })
const rowOf = (scope, n) => scope.getByRole('listitem').filter({ hasText: `Sample Guest ${n}` })

async function freeTimes(salon, date) {
  return (await salon.visitor().get(`/api/time-slots?date=${date}&serviceId=${LASER_60}`)).body.availableSlots
}

async function addTherapist(page) {
  await button(page, 'Add therapist').click()
  const form = dialog(page, 'Add therapist')
  await form.getByLabel(/^Name/).fill('Sample Two')
  await form.getByRole('switch', { name: /^Performs all/ }).click()
  await form.getByRole('group', { name: 'Services', exact: true }).getByRole('checkbox').first().check()
  await form.getByRole('switch', { name: /^Works whenever/ }).click()
  await form.getByLabel('Monday, period 1: until').fill('14')
  await button(form, 'Monday: add a period').click()
  await form.getByLabel('Monday, period 2: from').fill('13')
  await form.getByLabel('Monday, period 2: until').fill('18')
  await button(form, 'Save').click()
  await expect(form.getByRole('alert')).toHaveText('These periods overlap.')
  await expectAccessible(page)
  await form.getByLabel('Monday, period 2: from').fill('15')
  await button(form, 'Save').click()
  await expect(region(page, 'Sample Two')).toContainText('Monday10:00–14:00, 15:00–18:00')
}

async function addLaser(page) {
  await button(page, 'Equipment and rooms').click()
  await button(page, 'Add equipment or room').click()
  const form = dialog(page, 'Add equipment or room')
  await form.getByLabel(/^Name/).fill('Diode laser')
  await form.getByRole('checkbox').first().check()
  await button(form, 'Save').click()
  await expect(region(page, 'Diode laser')).toContainText('1 unit')
}

async function reportOut(page, name) {
  await button(page, 'Out today').click()
  await dialog(page, 'Out today').getByRole('button', { name }).click()
  return dialog(page, 'Affected bookings')
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options)

    test('a colleague joins, a therapist falls sick and the laser breaks', async ({ page, salon }) => {
      const owner = await salon.owner()
      for (const [index, time] of ['12:00', '14:00', '19:00'].entries()) {
        await owner.post(
          '/api/admin/bookings',
          guestRequest(index + 1, { service: LASER_60, date: TODAY, time }),
        )
      }
      await signInBrowser(page)
      await page.goto('/admin/team')
      await button(page, 'Rename').click()
      await page.getByLabel(/^Name/).fill('Sample One')
      await button(page, 'Save').click()
      await expect(button(page, 'Edit: Sample One')).toBeVisible()
      await expect(button(page, 'Rename')).toBeHidden()
      await addTherapist(page)
      await addLaser(page)

      await page.goto('/admin/diary')
      const hit = await reportOut(page, 'Sample One')
      await expect(hit.getByRole('listitem')).toHaveCount(3)
      await expect(rowOf(hit, 1).getByRole('link', { name: /^Call/ })).toHaveAttribute(
        'href',
        'tel:+491713920001',
      )
      await expectAccessible(page)
      // The others fall in her break and after her shift.
      await hit.getByRole('button', { name: /To .Sample Two/ }).click()
      await expect(rowOf(hit, 1)).toBeHidden()
      await button(rowOf(hit, 2), 'Move').click()
      const move = dialog(page, 'Move booking')
      await move.getByLabel(/^Date/).fill(TOMORROW)
      await button(move, 'Move').click()
      await expect(move).toBeHidden()
      await button(hit, 'Done for now').click()

      await page.goto('/admin/dashboard')
      await page.getByRole('link', { name: /^1 booking no longer fits/ }).click()
      const panel = region(page, 'Affected bookings')
      await button(rowOf(panel, 3), 'Cancel').click()
      await button(page, 'Cancel booking').click()
      await expect(panel).toContainText('All bookings are settled.')

      await reportOut(page, 'Diode laser')
      await expect(hit.getByRole('listitem')).toHaveText([/Sample Guest 1.*With .Sample Two/])
      await button(hit, 'Keep').click()
      await button(page, 'Keep booking').click()
      await expect(hit).toContainText('All bookings are settled.')

      const { body } = await owner.get('/api/admin/bookings')
      expect(body.toSorted((a, b) => a.id - b.id)).toMatchObject([
        { date: TODAY, time: '12:00', therapistId: 2, status: 'confirmed' },
        { date: TOMORROW, time: '14:00', status: 'confirmed' },
        { status: 'cancelled' },
      ])
    })
  })
}

test('a holiday is opened, special hours are set, and a therapist takes a day off and leaves', async ({
  page,
  salon,
}) => {
  await salon.visitor().post('/api/booking', guestRequest(1))
  await signInBrowser(page)
  await page.goto('/admin/availability?view=holidays')
  await page.getByRole('button', { name: /^Open: International Women/ }).click()
  await expect(page.getByRole('button', { name: /^Close: International Women/ })).toBeVisible()
  expect(await freeTimes(salon, '2027-03-08')).toContain('10:00')
  await expectAccessible(page)

  await button(page, 'Special hours').click()
  await button(page, 'Add special hours').click()
  await page.getByLabel(/^Occasion/).fill('Ramadan')
  await page.getByLabel(/^First day/).fill(TOMORROW)
  await page.getByLabel(/^Last day/).fill('2027-03-09')
  await page.getByLabel('Tuesday, period 1: until').fill('11:30')
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(dialog(page, 'Affected bookings')).toContainText('Sample Guest 1')
  await button(page, 'Done for now').click()
  await expect(region(page, 'Ramadan')).toContainText('Tuesday10:00–11:30')
  expect(await freeTimes(salon, TOMORROW)).toEqual(['10:00', '10:30'])

  await page.goto('/admin/team')
  await page.getByRole('button', { name: /^Exception:/ }).click()
  await page.getByLabel(/^Date/).fill('2027-03-03')
  await page.getByRole('switch', { name: 'Wednesday' }).click()
  await button(page, 'Save').click()
  await expect(page.getByRole('button', { name: /^Remove the exception/ })).toBeVisible()
  expect(await freeTimes(salon, '2027-03-03')).toEqual([])

  await page.getByRole('button', { name: /^Remove from team:/ }).click()
  await button(page, 'Remove from team').click()
  await expect(dialog(page, 'Affected bookings')).toContainText('no longer on the team')
  await button(page, 'Done for now').click()
  const warning = page.getByText(/^No therapist performs these services/)
  await expect(warning).toBeVisible()
  await expectAccessible(page)
  await page.goto('/admin/services')
  await button(page, 'Add New Service').click()
  await expect(page.getByRole('dialog')).toContainText('Nobody performs this service yet')
  await page.keyboard.press('Escape')
  await page.getByRole('link', { name: 'Not bookable: nobody performs it' }).first().click()
  await page.getByRole('button', { name: /^Bring back/ }).click()
  await expect(warning).toBeHidden()
})
