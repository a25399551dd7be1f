import { TOMORROW } from '../support/guests'
import { runSql } from '../support/storage'
import { expect, expectAccessible, test } from './fixtures'
import { GUEST, storedBookings, wizardOn } from './wizard-steps'

async function setSettings(salon, settings) {
  const json = JSON.stringify(settings)
  await runSql(salon.env, `UPDATE "Salon" SET settings = '${json}', revision = '${json}'`)
}

test('the wizard follows a withdrawn treatment, a full diary and automatic confirmation', async ({
  page,
  salon,
}) => {
  const wizard = wizardOn(page)
  await wizard.open('balayage')
  await wizard.chooseTime('14:00', TOMORROW)
  await wizard.fill()
  await runSql(salon.env, `UPDATE "Service" SET "isActive" = false WHERE slug = 'balayage'`)
  await setSettings(salon, { horizonDays: 1, noticeMinutes: 3 * 24 * 60 })
  await wizard.confirm.click()
  await wizard.expectStep(1)
  await expect(wizard.toast(wizard.text.failed)).toBeVisible()
  await wizard.category('hair').click()
  await expect(wizard.picker.getByRole('listitem').first()).toBeVisible()
  await expect(wizard.picker.getByRole('button', { name: /^Balayage/ })).toHaveCount(0)

  await wizard.open()
  await expect(wizard.section.getByText(wizard.text.bookedOut)).toBeVisible()
  await expect(wizard.section.getByRole('link', { name: 'WhatsApp' })).toBeVisible()
  await expect(wizard.next).toBeDisabled()
  await expectAccessible(page)

  await setSettings(salon, { autoConfirm: true })
  await wizard.button('Try again').click()
  await wizard.chooseTime('14:00', TOMORROW)
  await expect(wizard.field('name')).toHaveValue(GUEST.name)

  // The second half of a double click on Continue lands on Confirm.
  await wizard.confirm.dispatchEvent('click', { detail: 2 })
  await wizard.field('name').fill('Sample Guest, corrected')
  await wizard.confirm.dblclick()
  await expect(wizard.receipt('confirmed')).toContainText('14:00')
  await page.reload()
  await expect(wizard.receipt('confirmed')).toBeVisible()
  expect(await storedBookings(salon)).toMatchObject([
    { name: 'Sample Guest, corrected', status: 'confirmed' },
  ])
})
