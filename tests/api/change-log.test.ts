import { read } from '@/lib/platform/db/read'
import { book } from '../support/bookings'
import { OWNER } from '../support/owner'
import { signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon()

let admin, staff
beforeEach(async () => {
  admin = await signedInAdmin()
  staff = await signedInStaff()
  await book(1)
  await book(2, { time: '16:00' })
  await staff.put('/api/admin/bookings/1', { status: 'confirmed' })
  await admin.put('/api/admin/settings', { name: 'Almas', timeZone: 'Asia/Dubai' })
})

it("tells who changed what, newest first and by the salon's clock", async () => {
  const { body } = await admin.get('/api/admin/changes')
  expect(body).toMatchObject([
    { entity: 'settings', username: OWNER.username, at: '2027-03-01T08:00:00.000Z', time: '12:00' },
    { entity: 'booking', entityId: 1, action: 'updated', username: 'staff@example.org' },
    { entity: 'booking', entityId: 2, action: 'created', username: null, label: 'Sample Guest 2' },
    { entity: 'booking', entityId: 1, action: 'created' },
  ])
  expect(body[0].fields).toEqual({ timeZone: { from: 'Europe/Berlin', to: 'Asia/Dubai' } })
  expect(JSON.stringify(await read.change.findMany())).not.toContain('Sample Guest')
})

it('is paged and filtered by kind', async () => {
  const { body, headers } = await admin.get('/api/admin/changes?entity=booking&limit=1&offset=1')
  expect([body.map(({ entityId }) => entityId), headers.get('x-total-count')]).toEqual([[2], '3'])
  expect((await admin.get('/api/admin/changes?entity=service')).body).toEqual([])
  expect((await admin.get('/api/admin/changes?entity=nothing')).status).toBe(400)
})

it("staff get one booking's history and nothing else", async () => {
  const { body } = await staff.get('/api/admin/bookings/1/changes?entity=settings')
  expect(body.map(({ fields }) => fields)).toEqual([
    { status: { from: 'pending', to: 'confirmed' } },
    { status: { from: null, to: 'pending' } },
  ])
  expect((await staff.get('/api/admin/bookings/99/changes')).status).toBe(404)
})
