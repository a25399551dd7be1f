import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { addClient, readAdmin } from '../support/clients'
import { everyTable } from '../support/databases'
import { manyClients, SAMPLE_PRICE_LIST } from '../support/import-files'
import { runFile } from '../support/import-runs'
import { setClock, signedInAdmin, useSalon } from '../support/salon'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const CLIENTS = 'Name;Handy;Notiz\nSample One;;Latex\nSample Two;0171 3920012;'
const BOOKINGS = [
  'Name;Handy;Datum;Leistung;Dauer;Mitarbeiterin',
  'Sample One;0171 3920011;01.04.2027 10:00;Achseln;10;Nour',
  'Sample Three;0171 3920013;03.04.2027 10:00;Old;30;Nour',
].join('\n')
const COURSES = 'Name;Behandlung;Genutzt\nSample One;Achseln;3'
const JOB = { createsTherapists: true, choices: { billing: 'prepaid', combinations: 'yes' } }

const imported = async (kind, file) => (await runFile(kind, file, JOB)).importId
const undo = async (id) => (await admin.post(`/api/admin/imports/${id}/undo`)).body

async function importAll() {
  return {
    services: await imported('services', SAMPLE_PRICE_LIST),
    clients: await imported('clients', CLIENTS),
    bookings: await imported('bookings', BOOKINGS),
    courses: await imported('courses', COURSES),
  }
}

async function salonData() {
  return { ...(await everyTable()), Change: null, Event: null, Import: null, Salon: null }
}

it('takes back every import of a move, and the files can then be imported anew', async () => {
  const before = await salonData()
  const ids = await importAll()
  expect(await readAdmin(admin, 'imports')).toMatchObject([
    { kind: 'courses', records: { course: 1 } },
    { kind: 'bookings', records: { booking: 2, client: 1, completed: 1, service: 1, therapist: 1 } },
    { kind: 'clients', records: { client: 2 } },
    { kind: 'services', records: { service: 12, combination: 1, category: 3 } },
  ])
  for (const id of Object.values(ids).reverse()) expect(await undo(id)).toMatchObject({ kept: {}, left: [] })
  expect(await salonData()).toEqual(before)
  expect(await readAdmin(admin, 'imports')).toEqual([])
  await importAll()
  expect([await read.booking.count(), await read.course.count()]).toEqual([2, 1])
})

it('leaves what was changed or is in use, says so, and can be tried again', async () => {
  const ids = await importAll()
  await admin.put('/api/admin/clients/2', { notes: 'Ours' })
  const { removed, left } = await undo(ids.clients)
  expect([removed, left]).toMatchObject([
    {},
    [{ name: 'Sample One' }, { name: 'Sample Two', reason: 'changed' }],
  ])

  await admin.put('/api/admin/bookings/2', { note: 'Called' })
  await undo(ids.courses)
  expect(await undo(ids.bookings)).toMatchObject({
    removed: { booking: 1, completed: 1 },
    left: [
      { entity: 'booking', name: 'Sample Three', date: '2027-04-03', reason: 'changed' },
      { entity: 'client', reason: 'inUse' },
      { entity: 'service', name: 'Old', reason: 'inUse' },
      { entity: 'therapist', name: 'Nour', reason: 'inUse' },
    ],
  })
  expect(await undo(ids.clients)).toMatchObject({ removed: { client: 1 }, kept: { client: 1 } })
})

it("leaves a visit that has a therapist's note, although its version is the same", async () => {
  const id = await imported('bookings', BOOKINGS)
  await admin.put('/api/admin/bookings/1/treatment-note', {
    area: 'Underarms',
    deviceSettings: '',
    reaction: '',
  })
  expect((await undo(id)).left[0]).toMatchObject({ entity: 'booking', id: 1, reason: 'inUse' })
  expect(await read.treatmentNote.count()).toBe(1)
})

it('keeps the lines that a changed combination or add-on needs', async () => {
  const id = await imported('services', SAMPLE_PRICE_LIST)
  await admin.put('/api/admin/combinations/1', { price: 90 })
  const { left } = await undo(id)
  expect(left.map(({ name }) => name)).toEqual(['Achseln + Intim', 'Achseln', 'Intim komplett', 'Licht'])
})

it('gives a visit its single price back, and frees its place in a course', async () => {
  const ids = await importAll()
  expect((await readAdmin(admin, 'bookings/1')).toCharge).toBe(0)
  await undo(ids.courses)
  expect((await readAdmin(admin, 'bookings/1')).toCharge).toBe(39)

  await imported('courses', 'Name;Behandlung;Genutzt\nSample One;Achseln;5')
  expect((await read.course.findFirst()).dueOn).toBeNull()
  await undo(ids.bookings)
  expect((await read.course.findFirst()).dueOn).toBe('2027-03-01')
})

it('leaves a course once a visit of it has begun', async () => {
  const { courses } = await importAll()
  setClock('2027-04-01T08:00:00Z')
  await write((tx) => tx.import.updateMany({ data: { createdAt: new Date() } }))
  admin = await signedInAdmin('later@example.org')
  expect((await undo(courses)).left).toMatchObject([{ entity: 'course', reason: 'inUse' }])
})

it('removes a course whose visits were undone first', async () => {
  const { bookings, courses } = await importAll()
  await undo(bookings)
  expect((await undo(courses)).removed).toEqual({ course: 1 })
})

it('leaves the note and the client that a later file has too', async () => {
  await addClient(admin, { name: 'Sample', phone: '0171 3920011' })
  const id = await imported(
    'clients',
    'Name;Handy;Notiz\nSample;0171 3920011;Latex\nOther;0171 3920012;Nickel',
  )
  await imported('clients', 'Name;Notiz\nSample;Latex\nOther;Nickel\nThird;')
  expect(await undo(id)).toMatchObject({ removed: {}, left: [{ reason: 'inUse' }, { reason: 'inUse' }] })
  expect(await read.client.findMany()).toMatchObject([{ notes: 'Latex' }, { notes: 'Nickel' }, {}])
})

it('is not held up by a later file that brought nothing, which can then bring the note again', async () => {
  await addClient(admin, { name: 'Sample', phone: '0171 3920011' })
  const id = await imported('clients', 'Name;Handy;Notiz\nSample;0171 3920011;Latex')
  await imported('clients', 'Name;Notiz\nSample;Latex')
  expect((await undo(id)).removed).toEqual({ completed: 1 })
  await imported('clients', 'Name;Notiz\nSample;Latex')
  expect(await read.client.findMany()).toMatchObject([{ notes: 'Latex' }])
})

it('takes back three imports of one client, the latest first', async () => {
  const ids = []
  for (const note of ['One', 'Two', 'Three'])
    ids.unshift(await imported('clients', `Name;Handy;Notiz\nSample;0171 3920011;${note}`))
  for (const id of ids) expect((await undo(id)).left).toEqual([])
  expect(await read.client.count()).toBe(0)
})

it('does not bring a replaced note back after an undo that had to leave her', async () => {
  await addClient(admin, { name: 'Sample', phone: '0171 3920011' })
  const file = 'Name;Handy;Notiz\nSample;0171 3920011;Latex'
  const id = await imported('clients', file)
  await admin.put('/api/admin/clients/1', { notes: 'Corrected' })
  await undo(id)
  await imported('clients', file)
  expect(await read.client.findMany()).toMatchObject([{ notes: 'Corrected' }])
})

it('takes back what it added to a client, unless she was edited since', async () => {
  const details = { phone: '0171 3920011', birthday: '3.4.', notes: 'Hers', alert: 'Latex' }
  for (const name of ['Sample One', 'Sample Two']) await addClient(admin, { name, ...details })
  const before = await read.client.findUnique({ where: { id: 1 } })
  const row = (name) => `${name};0171 3920011;030 23125021;a@example.org;3.4.1990;More;Nickel;ja`
  const id = await imported(
    'clients',
    `Name;Handy;Festnetz;E-Mail;Geburtstag;Notiz;Achtung;Blocked\n${row('Sample One')}\n${row('Sample Two')}`,
  )
  await admin.put('/api/admin/clients/2', { instagram: 'two' })
  expect(await undo(id)).toMatchObject({ removed: { completed: 1 }, left: [{ id: 2, reason: 'changed' }] })
  expect(await read.client.findUnique({ where: { id: 1 } })).toEqual({ ...before, version: 3 })
  expect((await read.client.findUnique({ where: { id: 2 } })).notes).toBe('Hers\n\nMore')
})

it('never removes the record that an imported client was merged into', async () => {
  const kept = await addClient(admin, { name: 'Ours', phone: '0171 3920099' })
  const id = await imported('clients', CLIENTS)
  await admin.post(`/api/admin/clients/${kept.id}/merge`, { otherId: 2 })
  expect((await undo(id)).left).toMatchObject([{ name: 'Ours', reason: 'changed' }])
  expect(await read.client.findMany()).toMatchObject([{ name: 'Ours', notes: 'Latex' }])
})

it('removes a long import once when two admins undo it at the same time, and logs that', async () => {
  const id = await imported('clients', manyClients(450))
  const [first, second] = await Promise.all([undo(id), undo(id)])
  expect([(first.removed.client ?? 0) + (second.removed.client ?? 0), await read.client.count()]).toEqual([
    450, 0,
  ])
  expect(await read.change.count({ where: { entity: 'import', action: 'deleted' } })).toBeGreaterThan(0)
})

it('is refused after 30 days, and for an import that never was', async () => {
  const id = await imported('clients', CLIENTS)
  setClock('2027-03-31T08:00:00Z')
  admin = await signedInAdmin('later@example.org')
  expect(await readAdmin(admin, 'imports')).toEqual([])
  expect((await admin.post(`/api/admin/imports/${id}/undo`)).status).toBe(409)
  expect((await admin.post('/api/admin/imports/99/undo')).status).toBe(404)
})

it("forgets the hashes of an erased client's rows", async () => {
  await importAll()
  const reply = await admin.post('/api/admin/clients/1/erasure', { cancelBookingIds: [1] })
  expect(reply.status).toBe(200)
  const hers = await read.importedRecord.findMany({
    where: { recordId: 1, entity: { in: ['client', 'booking', 'course'] } },
  })
  expect(hers).toEqual([])
})
