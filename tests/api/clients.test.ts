import { write } from '@/lib/platform/db/write'
import { book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import { FACIAL_60, LASER_30 } from '../support/guests'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, signedInStaff, useSalon } from '../support/salon'

useSalon()

let staff
beforeEach(async () => (staff = await signedInStaff()))

it('staff find a client however they spell her', async () => {
  await addClient(staff, { name: 'İpek Sample', email: 'First@Example.org' })
  await addClient(staff, { name: 'Sample Yılmaz' })
  await addClient(staff, { name: 'Sample Müller' })
  await addClient(staff, { name: 'أمينة', phone: '٠١٧١٣٩٢٠٠١٢' })
  for (const [q, ...names] of [
    ['ipek', 'İpek Sample'],
    ['YILMAZ', 'Sample Yılmaz'],
    ['mueller', 'Sample Müller'],
    ['first@', 'İpek Sample'],
    ['3920012', 'أمينة'],
    ['0171 3920012', 'أمينة'],
    ['%'],
  ]) {
    expect([q, ...(await readAdmin(staff, 'clients', { q })).map(({ name }) => name)]).toEqual([q, ...names])
  }
  const page = await staff.get('/api/admin/clients?q=sample&limit=1&offset=1')
  expect([page.body[0].name, page.headers.get('x-total-count')]).toEqual(['Sample Müller', '3'])
})

it('the longest page works when everyone on it has had a visit', async () => {
  const id = await book(1)
  await staff.put(`/api/admin/bookings/${id}`, { status: 'confirmed' })
  await write(async (tx) => {
    const booking = await tx.booking.findUnique({ where: { id }, omit: { id: true } })
    const client = await tx.client.findFirst({ omit: { id: true } })
    const clients = await tx.client.createManyAndReturn({ data: Array(999).fill(client) })
    await tx.booking.createMany({ data: clients.map((each) => ({ ...booking, clientId: each.id })) })
  })
  setClock('2027-03-02T14:00:00Z')
  staff = await signedInStaff('later@example.org')
  expect((await readAdmin(staff, 'clients', { limit: 1000 })).map(({ visits }) => visits)).toEqual(
    Array(1000).fill(1),
  )
  expect(await readAdmin(staff, 'clients/duplicates', { limit: 1000 })).toHaveLength(1000)
  expect(await readAdmin(staff, 'clients/duplicates', { clientId: 1, limit: 1000 })).toHaveLength(999)
})

it('a new client needs a name and a real number, and is not added twice', async () => {
  expectInvalid(await staff.post('/api/admin/clients', { name: ' ' }), 'name')
  expectInvalid(await staff.post('/api/admin/clients', { name: 'Sample', phone: '0171 392' }), 'phone')
  const client = await addClient(staff, { name: 'Sample Müller', phone: '0171 3920012', email: '' })
  expect(client).toMatchObject({
    phone: '+491713920012',
    email: null,
    locale: 'de',
    visits: 0,
    membership: null,
  })
  expect(
    await staff.post('/api/admin/clients', { name: 'sample mueller', phone: '+491713920012' }),
  ).toMatchObject({
    status: 409,
    body: { clientId: client.id, fields: { name: expect.any(String) } },
  })
})

describe('a client with a history', () => {
  let ids
  beforeEach(async () => {
    ids = {
      first: await book(1, { time: '10:00' }),
      last: await book(1, { time: '12:00', service: LASER_30, extraServiceIds: [FACIAL_60] }),
      missed: await book(1, { time: '15:00' }),
      cancelled: await book(1, { date: '2027-03-03' }),
      next: await book(1, { date: '2027-03-04', email: 'once@example.org' }),
      later: await book(1, { date: '2027-03-06' }),
    }
    setClock('2027-03-02T17:00:00Z')
    staff = await signedInStaff('later@example.org')
    await staff.put(`/api/admin/bookings/${ids.first}`, { status: 'completed' })
    await staff.put(`/api/admin/bookings/${ids.last}`, { status: 'confirmed' })
    await staff.put(`/api/admin/bookings/${ids.missed}`, { status: 'cancelled', cancelReason: 'no-show' })
    await staff.put(`/api/admin/bookings/${ids.cancelled}`, { status: 'cancelled' })
  })

  it('has her figures, and each booking in one of two lists', async () => {
    expect(await readAdmin(staff, 'clients/1')).toMatchObject({
      visits: 2,
      noShows: 1,
      lastVisit: { date: '2027-03-02', time: '12:00' },
      nextVisit: { date: '2027-03-04', time: '14:00' },
      lastServiceIds: [LASER_30, FACIAL_60],
    })
    const listed = async (query) => (await readAdmin(staff, 'clients/1/visits', query)).map(({ id }) => id)
    expect(await listed({ when: 'upcoming' })).toEqual([ids.next, ids.later])
    expect(await listed({ when: 'past' })).toEqual([ids.cancelled, ids.missed, ids.last, ids.first])
    expect(await listed({ limit: 2, offset: 2 })).toEqual([ids.last, ids.first])
    expect((await staff.get('/api/admin/clients/2/visits')).status).toBe(404)
  })

  it('has corrections carried to her upcoming and restorable bookings only', async () => {
    const past = await readAdmin(staff, 'clients/1/visits', { offset: 1 })
    await staff.put('/api/admin/clients/1', { name: 'Sample Öztürk', phone: '0171 3920099', locale: 'tr' })
    const corrected = { name: 'Sample Öztürk', phone: '+491713920099', locale: 'tr', version: 2 }
    expect(await readAdmin(staff, 'bookings', { q: 'ozturk' })).toMatchObject([
      { ...corrected, id: ids.later, email: 'guest1@example.org' },
      { ...corrected, id: ids.next, email: 'once@example.org' },
      { ...corrected, id: ids.cancelled, version: 3 },
    ])
    expect(await readAdmin(staff, 'clients/1/visits', { offset: 1 })).toEqual(past)
    expect(await readAdmin(staff, 'clients', { q: '3920099' })).toMatchObject([corrected])
  })
})

it('of two edits on one version, one is refused', async () => {
  const { id, version } = await addClient(staff, { name: 'Sample Guest' })
  const replies = await atOnce(2, (n) =>
    staff.put(`/api/admin/clients/${id}`, { notes: `Note ${n}`, version }),
  )
  expect(countStatuses(replies)).toEqual({ 200: 1, 409: 1 })
  expect(await readAdmin(staff, `clients/${id}`)).toEqual(replies.find(({ status }) => status === 200).body)
})

it('the log says which fields were edited and what was merged, but holds no details', async () => {
  const { id } = await addClient(staff, { name: 'Sample Guest', phone: '0171 3920012' })
  const other = await addClient(staff, { name: 'Sample Twin', notes: 'Sample note' })
  const edit = { name: 'Sample Kaya', phone: '0171 3920013', notes: 'Sample allergy' }
  await staff.put(`/api/admin/clients/${id}`, edit)
  expect((await staff.put(`/api/admin/clients/${id}`, edit)).body.version).toBe(2)
  await staff.post(`/api/admin/clients/${id}/merge`, { otherId: other.id })
  const log = await readAdmin(await signedInAdmin(), 'changes', { entity: 'client' })
  expect(log.map(({ fields }) => Object.keys(fields).sort())).toEqual([
    ['mergedWith'],
    ['name', 'notes', 'phone'],
    [],
    [],
  ])
  expect(JSON.stringify(log)).not.toMatch(/Sample|39200/)
})
