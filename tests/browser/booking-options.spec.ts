import { FACIAL_60, guestRequest, LASER_30, TOMORROW } from '../support/guests'
import { runSql } from '../support/storage'
import { expect, expectAccessible, PHONE, test } from './fixtures'
import { GUEST, storedBookings, wizardOn } from './wizard-steps'

const SECOND = { id: 2, name: 'Sample Therapist' }

test.use(PHONE)

test('a guest chooses a therapist and adds a treatment, while both come and go', async ({ page, salon }) => {
  async function editSalon(...statements) {
    for (const sql of statements) await runSql(salon.env, sql)
    await runSql(salon.env, `UPDATE "Salon" SET revision = revision || '+'`)
  }
  const setActive = (table, id, isActive) =>
    editSalon(`UPDATE "${table}" SET "isActive" = ${isActive} WHERE id = ${id}`)
  await editSalon(
    `INSERT INTO "Therapist" (name, "performsAllServices", shifts) VALUES ('${SECOND.name}', false, '[]')`,
    `INSERT INTO "Skill" VALUES (${SECOND.id}, ${FACIAL_60}), (${SECOND.id}, ${LASER_30})`,
    `INSERT INTO "ShiftException" VALUES (${SECOND.id}, '2027-03-03', '[]')`,
  )
  const visitor = salon.visitor()
  await visitor.post('/api/booking', guestRequest(1, { time: '15:30', therapistId: SECOND.id }))
  const services = (await visitor.get('/api/services')).body
  const [facial, laser] = [FACIAL_60, LASER_30].map((id) => services.find((each) => each.id === id))

  let wizard = wizardOn(page)
  const therapist = () => wizard.section.getByRole('combobox', { name: wizard.text.therapist })
  const expectTime = (time) => expect(wizard.button(time)).toHaveAttribute('aria-pressed', 'true')
  async function addLaser() {
    await wizard.button(wizard.text.options.add).click()
    await expect(wizard.picker.getByRole('listitem')).toHaveCount(1)
    await wizard.picker.getByRole('listitem').click()
  }

  await wizard.open()
  await wizard.day('2027-03-03').click()
  await therapist().selectOption(SECOND.name)
  await expect(wizard.section.getByText('Here is the nearest free day')).toBeVisible()
  await expect(wizard.chosenDay).toHaveText('4')

  // The longer visit runs into her next booking; without the addition, the time is the guest's again.
  await wizard.day(TOMORROW).click()
  await wizard.pickTime('14:30')
  await addLaser()
  await expect(wizard.section.getByText('14:30 is not free with this choice')).toBeVisible()
  await expect(wizard.next).toBeDisabled()
  await expectAccessible(page)
  await wizard.button(`Remove ${laser.name.en}`).click()
  await expectTime('14:30')
  await wizard.pickTime('11:00')
  await addLaser()
  await expectTime('11:00')

  wizard = wizardOn(page, 'ar')
  await page.goto('/ar#booking')
  await expect(therapist()).toHaveValue(String(SECOND.id))
  await wizard.next.click()
  await wizard.fill()
  await setActive('Service', LASER_30, false)
  await wizard.confirm.click()
  await expect(wizard.toast(wizard.text.withdrawn.treatment)).toBeVisible()
  await expectTime('11:00')

  await setActive('Therapist', SECOND.id, false)
  await wizard.day('2027-03-04').click()
  await expect(wizard.toast(wizard.text.withdrawn.therapist)).toBeVisible()
  await expect(therapist()).toHaveCount(0)

  await setActive('Service', LASER_30, true)
  await setActive('Therapist', SECOND.id, true)
  await page.reload()
  await therapist().selectOption(SECOND.name)
  await addLaser()
  await wizard.pickTime('11:00')

  // Another first treatment keeps the second. The therapist goes only if she cannot do it, and not silently.
  async function pickFirst(category, { name }) {
    await wizard.header(1).click()
    await wizard.category(category).click()
    await wizard.picker.getByRole('button', { name: name.ar }).click()
    await expect(wizard.picker).toBeHidden()
  }
  await pickFirst(
    'hair',
    services.find(({ slug }) => slug === 'balayage'),
  )
  await expect(wizard.toast(wizard.text.withdrawn.therapist)).toBeVisible()
  await expect(wizard.section.locator('p', { hasText: laser.name.ar })).toBeVisible()
  await pickFirst('facial', facial)
  await wizard.next.click()
  await therapist().selectOption(SECOND.name)
  await expectTime('11:00')
  await wizard.next.click()
  const duration = String(facial.duration + facial.cleanupMinutes + laser.duration)
  const facts = [facial.name.ar, laser.name.ar, SECOND.name, duration, String(facial.price + laser.price)]
  for (const fact of facts) await expect(wizard.summary).toContainText(fact)
  await wizard.confirm.click()
  for (const fact of [...facts, facial.preparation.ar, laser.preparation.ar])
    await expect(wizard.receipt()).toContainText(fact)
  await expectAccessible(page)
  expect((await storedBookings(salon)).find(({ name }) => name === GUEST.name)).toMatchObject({
    date: '2027-03-04',
    hasChosenTherapist: true,
    treatments: [FACIAL_60, LASER_30].map((serviceId) => ({ serviceId, therapistId: SECOND.id })),
  })
})
