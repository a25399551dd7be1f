import { undoOf } from '@/components/admin/bookings/desk/undo'
import { ask, book } from '../support/bookings'
import { LASER_30, LASER_60 } from '../support/guests'
import { signedInAdmin, useSalon } from '../support/salon'
import { addEquipment, addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const get = async (id) => (await admin.get(`/api/admin/bookings/${id}`)).body
const change = (id, update) => admin.put(`/api/admin/bookings/${id}`, update)
const history = async (id) => (await admin.get(`/api/admin/bookings/${id}/changes`)).body
const therapistsOf = ({ treatments }) => treatments.map(({ therapistId }) => therapistId)

it('dropping a treatment leaves the others with their therapists', async () => {
  const id = await book(1, { extraServiceIds: [LASER_30] })
  const colleague = await addTherapist()
  await change(id, { therapistIds: [FIRST_THERAPIST, colleague] })
  expect(therapistsOf((await change(id, { serviceIds: [LASER_30] })).body)).toEqual([colleague])
})

it('restoring a booking with a colleague can be undone, since a cancelled one is in nobody’s way', async () => {
  const id = await book(1)
  const { body: cancelled } = await change(id, { status: 'cancelled' })
  await book(2)
  const colleague = await addTherapist()
  const { body: restored } = await change(id, { status: 'confirmed' })
  expect(restored.therapistId).toBe(colleague)

  expect((await change(id, undoOf(cancelled, restored))).status).toBe(200)
  expect(await get(id)).toEqual({ ...cancelled, version: restored.version + 1 })
  expect((await history(id))[0].fields.overbooked).toBeUndefined()
  expect((await change(id, { status: 'confirmed', therapistId: FIRST_THERAPIST })).status).toBe(409)
})

it('a guest whose therapist has left did not ask for the one who takes over', async () => {
  const id = await book(1, { therapistId: FIRST_THERAPIST })
  const colleague = await addTherapist()
  await admin.delete(`/api/admin/therapists/${FIRST_THERAPIST}`)
  const { overbook } = (await change(id, { time: '16:00' })).body
  expect((await change(id, { time: '16:00', overbook })).body).toMatchObject({
    therapistId: colleague,
    hasChosenTherapist: false,
  })
})

describe('the change log', () => {
  it('shows one treatment passing between two therapists who share the visit', async () => {
    const id = await book(1, { extraServiceIds: [LASER_30, LASER_60] })
    const [first, second] = [await addTherapist({ name: 'A' }), await addTherapist({ name: 'B' })]
    await change(id, { therapistIds: [first, second, first] })
    await change(id, { therapistIds: [first, second, second] })
    expect((await history(id))[0].fields).toEqual({ therapist: { from: 'A, B, A', to: 'A, B, B' } })
  })

  it('shows a visit passing between namesakes', async () => {
    const [first, second] = [await addTherapist({ name: 'A' }), await addTherapist({ name: 'A' })]
    const id = await book(1, { therapistId: first })
    await change(id, { therapistId: second, hasChosenTherapist: true })
    expect((await history(id))[0].fields).toEqual({ therapist: { from: `A #${first}`, to: `A #${second}` } })
  })
})

it('a deleted service keeps its laser when the laser is edited', async () => {
  await addTherapist()
  const laser = await addEquipment({ serviceIds: [LASER_60, LASER_30] })
  await book(1, { service: LASER_60 })
  await admin.delete(`/api/admin/services/${LASER_60}`)
  await admin.put(`/api/admin/equipment/${laser}`, { serviceIds: [LASER_30] })
  expect((await ask(2, { service: LASER_30 })).status).toBe(409)
})

it('a restored booking has the number and the discount that her other upcoming ones have', async () => {
  const id = await book(1)
  const { clientId } = await get(id)
  const grant = { clientId, type: 'gold', applyToUpcoming: true }
  const { body: membership } = await admin.post('/api/admin/memberships', grant)
  await change(id, { status: 'cancelled' })
  await admin.put(`/api/admin/clients/${clientId}`, { phone: '030 23125001' })
  await admin.post(`/api/admin/memberships/${membership.id}/revoke`, { removeFromUpcoming: true })
  expect((await change(id, { status: 'confirmed' })).body).toMatchObject({
    phone: '+493023125001',
    discountPercent: 0,
  })
})
