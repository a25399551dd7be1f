import { guestRequest, TOMORROW } from '../support/guests'
import { expect, expectAccessible, messages, PHONE, signInBrowser, test } from './fixtures'

const toast = (page) => page.locator('[data-sonner-toast][data-front=true]')
const region = (page, name) => page.getByRole('region', { name })

test.beforeEach(async ({ page, salon }) => {
  const guest = salon.visitor()
  await guest.post('/api/booking', guestRequest(1, { date: '2027-03-01' }))
  await guest.post('/api/booking', guestRequest(2))
  await guest.post('/api/booking', guestRequest(3, { time: '17:00' }))
  const { name, email, phone } = guestRequest(4)
  await guest.post('/api/contact', { name, email, phone, message: 'Do you sell vouchers?' })
  await signInBrowser(page)
})

test('the owner confirms a request, blocks a time and answers a message', async ({ page }) => {
  const menu = page.getByRole('navigation', { name: 'Menu' })

  await test.step('dashboard', async () => {
    await page.goto('/admin')
    await expect(region(page, 'Next today').getByRole('listitem')).toHaveText([/Guest 1.*Pending/])
    await page.getByRole('button', { name: /^Confirm .*Guest 1/ }).click()
    await expect(region(page, 'Waiting for an answer').getByRole('listitem')).toHaveText([
      /Guest 2/,
      /Guest 3/,
    ])
    await expect(menu).toContainText('2 requests are waiting')
    await expect(page.getByRole('list', { name: 'Key figures' }).getByRole('link')).toHaveText([
      /^Total bookings3/,
      'Confirmed133% of total',
      'Pending267% of total',
      /^Services16/,
      /^Blocked slots0/,
    ])
    await expect(
      page.getByRole('img', { name: /^Bar chart/ }).locator('.recharts-bar-rectangle path'),
    ).toHaveCount(2)
    await page.getByText('Show as a table').click()
    await expect(page.getByRole('row', { name: /Tue,? 2 Mar/ }).getByRole('cell')).toHaveText(['0', '2'])
    await page.getByRole('button', { name: 'Do without the guide' }).click()
    await page.getByRole('checkbox', { name: 'Team' }).click()
    await expect(region(page, 'Before going public')).toContainText('1 of 5 done')
    await expectAccessible(page)
  })

  await test.step('availability', async () => {
    await page.getByRole('link', { name: /^Blocked slots/ }).click()
    await expect(page).toHaveURL('/admin/availability')
    const submit = page.getByRole('button', { name: 'Block slot' })
    await page.getByLabel(/^Date/).fill(TOMORROW)
    await page.getByLabel(/^Time/).fill('14:30')
    await page.getByLabel('Until').fill('14:00')
    await submit.click()
    await expect(page.getByLabel('Until')).toHaveAccessibleDescription('The end must come after the start.')
    await page.getByLabel('Until').clear()
    await submit.click()
    await expect(toast(page)).toHaveText('Slot blocked. 1 booking is affected.')
    const putOff = page.getByRole('button', { name: 'Done for now' })
    await putOff.click()
    const affected = region(page, 'Affected bookings').getByRole('listitem')
    await expect(affected).toHaveText([/Guest 2.*This time is blocked/])
    await expect(page.getByLabel(/^Date/)).toBeEmpty()

    await page.getByRole('switch', { name: 'Whole day' }).click()
    await page.getByLabel(/^Date/).fill(TOMORROW)
    await page.getByLabel(/^Reason/).fill('Training')
    await submit.click()
    await putOff.click()
    const rows = page.locator('tbody').getByRole('row')
    await expect(rows).toHaveText([/2 Mar 2027Whole day.Whole salon.Training/, /14:30–15:00/])
    await expect(affected).toHaveCount(2)
    await expectAccessible(page)
    await rows.first().getByRole('button').click()
    await expect(toast(page)).toHaveText('Slot unblocked')
    await expect(affected).toHaveCount(1)
  })

  await test.step('inbox', async () => {
    await menu.getByRole('link', { name: /1 unread message/ }).click()
    const message = page.getByRole('button', { name: /Sample Guest 4/ })
    await message.click()
    await expect(menu).not.toContainText('unread')
    await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/491713920004\?text=.*Sample%20Guest%204/,
    )
    await page.getByRole('button', { name: 'Mark as handled' }).click()
    await expect(page.getByText('No open messages')).toBeVisible()
    await page.getByRole('button', { name: 'Handled', exact: true }).click()
    await message.click()
    await page.getByRole('button', { name: 'Delete message' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
    await expect(page.getByText('No handled messages')).toBeVisible()
  })
})

test.describe('in Arabic on a phone', () => {
  test.use({ ...PHONE, locale: 'ar' })

  test('the chart is mirrored, and the menu button counts what waits', async ({ page }) => {
    await page.goto('/admin/dashboard')
    const bars = page.locator('.recharts-bar-rectangle path')
    await expect(bars).toHaveCount(2)
    const [today, tomorrow] = [await bars.first().boundingBox(), await bars.last().boundingBox()]
    expect(tomorrow.x).toBeLessThan(today.x)
    await expectAccessible(page)

    await page.goto('/admin/inbox')
    const menuButton = page.getByRole('button', { name: messages('ar', 'admin').menu.open })
    await expect(menuButton).toHaveText(/^4/)
    await page.getByRole('button', { name: /Sample Guest 4/ }).click()
    await expect(menuButton).toHaveText(/^3/)
    await expectAccessible(page)
  })
})
