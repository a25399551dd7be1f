import { guestRequest } from '../support/guests'
import { expect, expectAccessible, PHONE, signInBrowser, test } from './fixtures'

test.use(PHONE)

test('export and erasure take a doubtful record only once it is ticked', async ({ page, salon }) => {
  const owner = await salon.owner()
  const { name, email, phone } = guestRequest(1)
  await owner.post('/api/admin/clients', { name, email, phone })
  await owner.post('/api/admin/clients', { name, phone: '0171 3920099', notes: 'A sample allergy' })
  await salon.visitor().post('/api/contact', { name: 'Mrs G.', email, message: 'A sample message.' })
  await signInBrowser(page)
  const record = page.getByRole('checkbox', { name: /Client record since/ })

  await page.goto('/admin/clients/1/data')
  await expect(page.getByRole('article')).toContainText('A sample message.')
  await expect(page.getByRole('article')).not.toContainText('A sample allergy')
  await record.check()
  await expect(page.getByRole('article')).toContainText('A sample allergy')
  await expectAccessible(page)

  await page.goto('/admin/clients/1')
  await page.getByRole('button', { name: 'Erase client' }).click()
  await record.check()
  await expect(page.getByRole('dialog')).toContainText('Further client records (1)')
  await page.getByRole('checkbox', { name: /cannot be undone/ }).check()
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await expect(page.getByText('The client has been erased')).toBeVisible()
  expect((await owner.get('/api/admin/clients')).body).toEqual([])
})
