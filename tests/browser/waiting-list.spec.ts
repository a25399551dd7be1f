import { guestRequest, TOMORROW } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'
import { GUEST, wizardOn } from './wizard-steps'

test.use(PHONE)

test('without mail: she waits, staff decline a request, and their WhatsApp link books its time', async ({
  page,
  salon,
}) => {
  await salon.visitor().post('/api/booking', guestRequest(1))
  const wizard = wizardOn(page)
  await wizard.open()
  await wizard.button('Join the waiting list').click()
  const dialog = page.getByRole('dialog')
  await dialog.locator(`[data-day="${TOMORROW}"] button`).click()
  await dialog.getByRole('button', { name: 'Afternoon' }).click()
  for (const [name, value] of Object.entries(GUEST)) await dialog.getByRole('textbox', { name }).fill(value)
  await dialog.getByRole('button', { name: 'Join the waiting list' }).click()
  await expect(wizard.section.getByText('We will call you or write on WhatsApp')).toBeVisible()

  await signInBrowser(page)
  await page.goto('/admin/bookings?status=pending')
  await page.getByRole('checkbox', { name: 'Select the requests on this page' }).check()
  await page.getByRole('button', { name: 'Decline', exact: true }).click()
  await dialog.getByRole('button', { name: 'Decline' }).click()
  await expect(page.getByText('Requests declined: 1')).toBeVisible()

  await page.goto(`/admin/diary?date=${TOMORROW}`)
  await page.getByRole('button', { name: 'Waiting list: 1 waiting, 1 with a free time' }).click()
  await dialog.getByRole('button', { name: '14:00' }).click()
  const message = new URL(await dialog.getByRole('link', { name: 'WhatsApp' }).getAttribute('href'))
  const link = new URL(message.searchParams.get('text').split('\n')[1])

  await page.goto(link.pathname + link.hash)
  await expect(page.getByText('at 14:00')).toBeVisible()
  await expectAccessible(page)
  await page.locator('a[href="#content"]').press('Enter')
  await page.getByRole('button', { name: 'Book this time' }).click()
  await expect(page.getByRole('heading', { name: 'Request received' })).toBeVisible()
  const { body } = await (await salon.owner()).get('/api/admin/bookings?status=pending')
  expect(body).toMatchObject([{ name: GUEST.name, date: TOMORROW, time: '14:00' }])
})
