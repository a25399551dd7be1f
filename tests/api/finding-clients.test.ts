import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { refreshSearchColumns } from '@/lib/clients/records/server/refresh-search-columns'
import { engine } from '@/lib/platform/db/engine'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { keepBackup } from '@/lib/transfer/backup/server/backup-folder'
import { ask, book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import { FACIAL_60, TOMORROW } from '../support/guests'
import { signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon({ RATE_LIMITS: 'off' })

const ENGLISH = { 'accept-language': 'en' }

let admin
beforeEach(async () => (admin = await signedInAdmin()))

const ids = async (path, query) => (await readAdmin(admin, path, query)).map(({ id }) => id).sort()
const merge = (id, otherId, more) => admin.post(`/api/admin/clients/${id}/merge`, { otherId, ...more })
const grant = (clientId, more) => admin.post('/api/admin/memberships', { clientId, type: 'gold', ...more })
const discounts = async () =>
  (await read.booking.findMany({ orderBy: { id: 'asc' } })).map(({ discountPercent }) => discountPercent)

describe('what people type', () => {
  it('is refused on every form with a message that says what to add', async () => {
    const contact = { name: 'Sample Guest', email: 'guest@example.org', phone: '23125000' }
    const visit = { service: FACIAL_60, date: TOMORROW, time: '10:00' }
    const wish = { serviceIds: [1], dates: [TOMORROW], dayParts: [] }
    const replies = [
      await ask(1, contact, ENGLISH),
      await visitor(ENGLISH).post('/api/contact', { ...contact, message: 'Do you sell vouchers?' }),
      await visitor(ENGLISH).post('/api/waiting-list', { ...contact, ...wish }),
      await admin.post('/api/admin/clients', contact, ENGLISH),
      await admin.post('/api/admin/bookings', { ...contact, ...visit }, ENGLISH),
    ]
    for (const { body } of replies)
      expect(body.fields).toEqual({
        phone: expect.stringMatching(/area code or with \+ and the country code/),
      })
  })

  it('an old number or address that is now refused holds up no other edit, but cannot be entered anew', async () => {
    await book(1)
    const data = { phone: '+491761234', email: 'mira@-example.org' }
    await write(async (tx) => [await tx.client.updateMany({ data }), await tx.booking.updateMany({ data })])
    for (const path of ['/api/admin/clients/1', '/api/admin/bookings/1']) {
      const { body } = await admin.put(path, { ...data, phone: '+49 1761234', name: `Mira ${path}` })
      expect(body).toMatchObject({ ...data, name: `Mira ${path}` })
      expect((await admin.put(path, { phone: '+49 1761235' })).body.fields).toHaveProperty('phone')
      expect((await admin.put(path, { email: 'lina@-example.org' })).body.fields).toHaveProperty('email')
    }
  })
})

it('a name with and without its hyphen is one member, online, at the desk and in an import', async () => {
  const phone = '0171 3920012'
  await addClient(admin, { name: 'Anna-Lena Roth', phone })
  await grant(1)
  await book(1, { name: 'Anna Lena Roth', phone, time: '10:00' })
  const visit = { service: FACIAL_60, date: TOMORROW, time: '12:00' }
  await admin.post('/api/admin/bookings', { name: 'Annalena Roth', phone, ...visit })
  expect(await discounts()).toEqual([40, 40])

  const again = await admin.post('/api/admin/clients', { name: 'Anna Lena Roth', phone })
  expect(again).toMatchObject({ status: 409, body: { clientId: 1 } })
  const bytes = Buffer.from(`Name,Phone\nAnnalena Roth,${phone}\nAnna Lena Roth,${phone}`)
  await importFile({ kind: 'clients', bytes }, { user: null, now: new Date() })
  expect(await read.client.count()).toBe(1)
})

it('namesakes without a number or an address stay apart', async () => {
  await addClient(admin, { name: 'Sample Guest' })
  expect(await addClient(admin, { name: 'Sample Guest' })).toMatchObject({ id: 2 })
})

it('clients are listed by a whole number or address, also one that a merge brought', async () => {
  await addClient(admin, { name: 'Sample Mother', phone: '0171 3920001', secondPhone: '030 23125001' })
  await addClient(admin, { name: 'Sample Daughter', phone: '0171 3920002', email: 'two@example.org' })
  await addClient(admin, { name: 'Sample M.', phone: '0171 3920003' })
  await merge(1, 3)
  expect(await ids('clients', { phone: '+49 30 23125001' })).toEqual([1])
  expect(await ids('clients', { phone: '01713920003', email: 'TWO@example.org' })).toEqual([1, 2])
  expect(await ids('clients', { phone: '0171 392', email: '' })).toEqual([])
})

describe('search columns from an earlier release', () => {
  beforeEach(async () => {
    await book(1, { name: 'Mira O’Brien' })
    await addClient(admin, { name: 'Mira El-Sayed' })
    await merge(1, 2)
    await write(async (tx) => {
      await tx.salon.updateMany({ data: { foldVersion: 0 } })
      await tx.client.updateMany({ data: { foldedName: "mira o'brien", searchText: "mira o'brien" } })
      await tx.clientAlias.updateMany({ data: { foldedName: 'mira el-sayed' } })
      await tx.booking.updateMany({ data: { searchText: "mira o'brien" } })
    })
  })

  it.each([
    ['in a database', refreshSearchColumns],
    [
      'in a backup',
      async () => restoreBackup(await keepBackup('before-restore', new Date()), process.cwd(), new Date()),
    ],
  ])('are written anew %s', async (_, upgrade) => {
    await upgrade()
    const holding = (contains) => ({ where: { searchText: { contains } } })
    expect(await read.booking.count(holding('obrien'))).toBe(1)
    expect(await read.client.findMany({ ...holding('elsayed'), include: { aliases: true } })).toMatchObject([
      { foldedName: 'mira obrien', version: 2, aliases: [{ foldedName: 'mira el sayed' }] },
    ])
    expect(await read.salon.count({ where: { foldVersion: 0 } })).toBe(0)
  })
})

describe('after merges', () => {
  const mergedInto = async (id) => {
    const { status, body } = await admin.get(`/api/admin/clients/${id}`)
    expect(status).toBe(404)
    return body.mergedInto
  }

  beforeEach(async () => {
    await book(1, { name: 'Mira Roth', time: '10:00' })
    await book(2, { name: 'Mira Kaya', time: '12:00' })
    await book(3, { name: 'Mira O’Brien', time: '14:00' })
    await book(4, { name: 'Sample Stranger', time: '16:00' })
  })

  it('each old address names the last kept record, until she is erased', async () => {
    await merge(2, 1)
    await merge(3, 2)
    expect([await mergedInto(1), await mergedInto(2), await mergedInto(99)]).toEqual([3, 3, undefined])
    expect(await ids('bookings', { q: 'obrien' })).toEqual([1, 2, 3])
    expect(await ids('bookings', { q: 'obrien', status: 'confirmed' })).toEqual([])

    const erased = await admin.post('/api/admin/clients/3/erasure', { cancelBookingIds: [1, 2, 3] })
    expect(erased.status).toBe(200)
    expect([await mergedInto(1), await mergedInto(3)]).toEqual([undefined, undefined])
    expect(await ids('bookings', { q: 'mira' })).toEqual([])
  })

  it('the migration finds the merges of an earlier release in the change log', async () => {
    await merge(2, 1)
    await merge(3, 2)
    const folder = join('prisma', 'migrations', engine().provider)
    const name = readdirSync(folder).find((each) => each.endsWith('_former_clients'))
    const script = readFileSync(join(folder, name, 'migration.sql'), 'utf8')
    await write(async (tx) => {
      await tx.formerClientId.deleteMany()
      await tx.$executeRawUnsafe(script.slice(script.indexOf('WITH RECURSIVE')))
    })
    expect([await mergedInto(1), await mergedInto(2)]).toEqual([3, 3])
  })

  it.each([
    ['kept', 1, 2],
    ['merged away', 2, 1],
  ])(
    "the other record's upcoming visits get the discount on request, if the member is %s",
    async (_, id, otherId) => {
      await grant(1)
      await merge(id, 3)
      expect(await discounts()).toEqual([0, 0, 0, 0])
      await merge(id, otherId, { applyToUpcoming: true })
      // Booking 1 is the member's own, which staff left at the full price when they granted the card.
      expect(await discounts()).toEqual([0, 40, id === 1 ? 0 : 40, 0])
    },
  )

  it('visits after the last day of the membership get no discount', async () => {
    await grant(1, { expiresAt: '2027-03-01' })
    await merge(1, 2, { applyToUpcoming: true })
    expect(await discounts()).toEqual([0, 0, 0, 0])
  })
})
