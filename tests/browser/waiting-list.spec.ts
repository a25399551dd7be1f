import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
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
  await dialog.locator(`[data-day="2027-03-03"] button`).click()
  await dialog.getByRole('button', { name: 'Afternoon' }).click()
  for (const [name, value] of Object.entries(GUEST)) await dialog.getByRole('textbox', { name }).fill(value)
  await dialog.getByRole('button', { name: 'Join the waiting list' }).click()
  await expect(wizard.section.getByText('We will call you or write on WhatsApp')).toBeVisible()
  await wizard.button('Change days').click()
  await dialog.locator(`[data-day="2027-03-03"] button`).click()
  await dialog.getByRole('button', { name: 'Save changes' }).click()
  await expect(dialog).toBeHidden()
  expect((await (await salon.owner()).get('/api/admin/waiting-list')).body).toMatchObject([
    { dates: [TOMORROW] },
  ])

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

test('her page recovers from a failed load, shows that a time has gone, and lets her leave', async ({
  page,
  salon,
}) => {
  const heading = page.getByRole('heading', { level: 1 })
  const button = (name) => page.getByRole('button', { name, exact: true })
  const wish = { serviceIds: [FACIAL_60], dates: [TOMORROW], dayParts: [], locale: 'en' }
  const { waitingUrl } = (await salon.visitor().post('/api/waiting-list', { ...guestRequest(2), ...wish }))
    .body
  await page.route('**/api/waiting-list/look', (route) => route.abort(), { times: 1 })
  await page.goto(`/en/waiting${new URL(waitingUrl).hash}.${TOMORROW}.1400`)
  await button('Try again').click()
  await expect(heading).toHaveText('A time has come free')

  await salon.visitor().post('/api/booking', guestRequest(1))
  await button('Book this time').click()
  await expect(heading).toHaveText('That time is no longer free')
  await button('Leave the waiting list').click()
  await button('Yes, leave').click()
  await expect(heading).toHaveText('You are no longer on the list')

  await page.goto('/en/waiting#1.wrong')
  await expect(heading).toHaveText('This link no longer works')
})
