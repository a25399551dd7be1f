import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { guestRequest } from '../support/guests'
import { expect, expectAccessible, messages, signInBrowser, test } from './fixtures'

// A server of its own, since one that has run for five minutes makes the day's backup.
test.use({ locale: 'de-DE', serverEnv: {} })

test('the owner downloads a backup, sees its age, and exports the clients she searched for', async ({
  page,
  salon,
}) => {
  const [backup, texts] = [messages('de', 'backup'), messages('de', 'exports')]
  await salon.visitor().post('/api/booking', guestRequest(1, { name: 'Sample Müller', time: '10:00' }))
  await salon.visitor().post('/api/booking', guestRequest(2, { name: 'İpek Yılmaz' }))
  await (await salon.owner()).post('/api/admin/bookings', guestRequest(3, { date: '2028-02-01' }))
  await signInBrowser(page)

  async function saved(control) {
    const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
  }

  await page.goto('/admin/data')
  await expect(page.getByText(backup.none)).toBeVisible()
  await expectAccessible(page)
  const file = await saved(page.getByRole('button', { name: backup.download }))
  expect(gunzipSync(file.bytes).toString()).toContain('İpek Yılmaz')
  expect((await saved(page.getByRole('button', { name: 'Bericht als Excel' }))).name).toBe(
    'Bericht_2027-01-01_2027-12-31.xlsx',
  )
  const bookings = await saved(page.getByRole('button', { name: 'Buchungen als CSV' }))
  expect(bookings.bytes.toString()).toContain('01.02.2028')

  await page.goto('/admin/dashboard')
  await expect(page.getByRole('link', { name: /^Letzte Sicherung: / })).toBeVisible()

  await page.goto('/admin/clients?q=mueller')
  await page.getByRole('button', { name: texts.button }).click()
  const { name, bytes } = await saved(page.getByRole('menuitem', { name: texts.menu.csv }))
  expect(name).toBe('Kundinnen_2027-03-01.csv')
  expect(bytes.toString().split('\r\n').slice(1)).toEqual([expect.stringMatching(/^Sample Müller;/), ''])
})
