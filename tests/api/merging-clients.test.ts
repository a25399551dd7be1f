import { read } from '@/lib/platform/db/read'
import { book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon()

let staff
beforeEach(async () => (staff = await signedInStaff()))

const merge = (id, otherId, versions) =>
  staff.post(`/api/admin/clients/${id}/merge`, { otherId, ...versions })
const keepApart = (id, otherId) => staff.post(`/api/admin/clients/${id}/distinct`, { otherId })

async function suggestions(query) {
  const pairs = await readAdmin(staff, 'clients/duplicates', query)
  return pairs.map(({ first, second, likeness }) => `${first.id} ${second.id} ${likeness}`)
}

it('suggests namesakes, and similar names that share a number or an address', async () => {
  await addClient(staff, { name: 'Sample Müller', phone: '0171 3920001', email: 'one@example.org' })
  await addClient(staff, { name: 'SAMPLE MUELLER' })
  await addClient(staff, { name: 'Müller', phone: '0171 3920001' })
  await addClient(staff, { name: 'Smaple', email: 'one@example.org' })
  await addClient(staff, { name: 'Her Neighbour', phone: '0171 3920001' })
  await addClient(staff, { name: 'Sample Stranger' })
  expect(await suggestions()).toEqual(['1 3 phone', '1 4 email', '1 2 name'])
  expect(await suggestions({ clientId: 3 })).toEqual(['1 3 phone'])
  expect(await suggestions({ clientId: 6 })).toEqual([])
  expect(await suggestions({ clientId: 99 })).toEqual([])
})

it('relatives are only a suggestion, and stay apart for good, even after a merge', async () => {
  await book(1, { name: 'Sample Mother', time: '10:00' })
  await book(1, { name: 'Sample Daughter' })
  expect(await suggestions()).toEqual(['1 2 phone'])
  expect(countStatuses([await keepApart(2, 1), await keepApart(1, 2)])).toEqual({ 200: 2 })
  const { id } = await addClient(staff, { name: 'Sample Mother' })
  await merge(id, 1)
  expect(await suggestions()).toEqual([])
  expect(await suggestions({ clientId: 2 })).toEqual([])
  expect((await keepApart(2, 1)).status).toBe(404)
})

it('a merge loses nothing, and either set of details finds her afterwards', async () => {
  const kept = await addClient(staff, { name: 'Sample Kaya', phone: '0171 3920001', notes: 'Likes tea' })
  await book(2, { name: 'Sample Demir', time: '10:00' })
  await staff.put('/api/admin/clients/2', { notes: 'Sensitive skin' })
  await addClient(staff, { name: 'Sample Aksoy', phone: '0171 3920003' })
  await merge(2, 3)

  expect((await merge(kept.id, 2)).body).toMatchObject({
    name: 'Sample Kaya',
    phone: '+491713920001',
    email: 'guest2@example.org',
    notes: 'Likes tea\n\nSensitive skin',
    nextVisit: { time: '10:00' },
    aliases: [
      { name: 'Sample Aksoy', phone: '+491713920003' },
      { name: 'Sample Demir', phone: '+491713920002' },
    ],
  })
  await staff.put(`/api/admin/clients/${kept.id}`, { name: 'Sample Kaya-Koç' })
  for (const q of ['demir', 'aksoy', '3920002', 'koc'])
    expect(await readAdmin(staff, 'clients', { q })).toMatchObject([{ id: kept.id }])

  await book(2, { name: 'Sample Demir', email: 'new@example.org', time: '12:00' })
  await book(3, { name: 'Sample Aksoy', time: '14:00' })
  await book(3, { name: 'Sample Kaya-Koç', time: '16:00' })
  expect(await read.booking.count({ where: { clientId: kept.id } })).toBe(4)
  await book(4, { name: 'Sample Demir', time: '18:00' })
  expect(await read.client.count()).toBe(2)
})

it('of two memberships the better stays current, and the other stays on record', async () => {
  const admin = await signedInAdmin()
  for (const type of ['silver', 'gold']) {
    const { id } = await addClient(staff, { name: `Sample ${type}` })
    await admin.post('/api/admin/memberships', { clientId: id, type })
  }
  expect((await merge(1, 2)).body.membership.type).toBe('gold')
  expect(await readAdmin(admin, 'memberships')).toMatchObject([
    { clientId: 1, type: 'gold', status: 'current' },
    { clientId: 1, type: 'silver', status: 'revoked' },
  ])
})

it('a refused merge changes nothing, and of two opposite merges one wins', async () => {
  await book(1, { time: '10:00' })
  await book(2)
  await staff.put('/api/admin/clients/2', { notes: 'New' })
  const before = await readAdmin(staff, 'clients')
  expectInvalid(await merge(1, 1), 'otherId')
  expect((await merge(1, 99)).status).toBe(404)
  expect((await merge(1, 2, { version: 1, otherVersion: 1 })).body.code).toBe('stale')
  expect((await merge(2, 1, { version: 1, otherVersion: 1 })).body.code).toBe('stale')
  expect(await readAdmin(staff, 'clients')).toEqual(before)

  expect(countStatuses(await atOnce(2, (n) => merge(n, 3 - n)))).toEqual({ 200: 1, 404: 1 })
  expect(await read.client.findMany({ select: { _count: { select: { bookings: true } } } })).toEqual([
    { _count: { bookings: 2 } },
  ])
})
