import { eraseClient } from '@/lib/clients/privacy/server/erase-client'
import { migrate } from '@/lib/platform/db/migrate'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { book } from '../support/bookings'
import { sampleCategory, sampleService } from '../support/catalog'
import { addClient, AWKWARD_NAMES } from '../support/clients'
import { everyTable, useOtherStorages } from '../support/databases'
import { LASER_30 } from '../support/guests'
import { addLine } from '../support/price-list'
import { editSalon, signedInAdmin, useSalon } from '../support/salon'
import { addTherapist } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })
const moveTo = useOtherStorages()

const KINDS = ['services', 'clients', 'bookings']
const LINES = '=SUM(A1)\nسطر ثانٍ; "dritte" <Zeile> & 💅\n\n- 49,90'
const inFour = (text) => ({ en: `${text} en`, ar: `${text} عربي`, de: `${text} ä`, tr: `${text} ı` })

async function furnish(admin) {
  async function change(method, path, body) {
    const reply = await admin.call(method, `/api/admin/${path}`, body)
    expect(reply.status).toBeLessThan(300)
    return reply.body
  }
  await change('POST', 'service-groups', sampleCategory({ nameEn: '=Nails' }))
  const { id: service } = await change(
    'POST',
    'services',
    sampleService({
      category: 'nails',
      name: inFour('=Sample'),
      longDescription: inFour(LINES),
      preparation: inFour('@home'),
      aftercare: inFour('-no sauna'),
      benefits: [inFour('- first'), inFour("'second; third")],
      cleanupMinutes: 15,
      price: 1234.5,
    }),
  )
  await change(
    'POST',
    'services',
    sampleService({ slug: '2027', isActive: false, price: 0, requiresConsultation: true }),
  )
  const course = { courseVisits: 6, coursePriceMills: 599_900, courseMinDays: 21, courseRecommendedDays: 28 }
  await editSalon((tx) => tx.service.update({ where: { id: service }, data: course }))
  const colour = await addLine(admin, 'Farbe lang', 45, 110, {
    priceKind: 'from',
    heading: { de: 'Farbe' },
    processing: { after: 30, minutes: 45 },
  })
  await addLine(admin, 'Pflege', 0, 10, {
    priceKind: 'on-request',
    addOnTo: [colour],
    isBookableOnline: false,
  })
  await change('POST', 'combinations', { name: 'Duo', serviceIds: [colour, service], price: 99 })
  const therapistId = await addTherapist({ name: '-Sample Therapist' })

  const visits = [{ extraServiceIds: [LASER_30] }, { service }, { therapistId }, { locale: 'ar' }]
  for (const [n, name] of AWKWARD_NAMES.entries())
    await book(n, {
      name,
      date: `2027-03-0${2 + (n % 2)}`,
      time: `${10 + 2 * Math.floor(n / 2)}:00`,
      ...visits[n],
    })
  await change('PUT', 'bookings/1', { status: 'confirmed', note: LINES })
  await change('PUT', 'bookings/2', { status: 'cancelled' })
  await change('POST', 'bookings', {
    name: 'Sample Caller',
    phone: '+971 50 123 4567',
    service: LASER_30,
    date: '2027-03-28',
    time: '10:10',
    source: 'walk-in',
  })
  await addClient(admin, {
    name: 'Sample Without Phone',
    email: 'guest@example.org',
    notes: LINES,
    locale: 'tr',
    instagram: 'sample.one',
    alert: '=Latex',
    isBlocked: true,
  })
  await write(async (tx) => {
    await tx.client.update({
      where: { id: 1 },
      data: { birthday: '1990-04-03', secondPhone: '+493023125001' },
    })
    await tx.client.update({ where: { id: 2 }, data: { birthday: '--02-29' } })
    await tx.booking.update({ where: { id: 3 }, data: { status: 'cancelled', cancelReason: 'no-show' } })
    await tx.booking.update({ where: { id: 4 }, data: { status: 'completed', discountPercent: 40 } })
    await tx.bookingLine.updateMany({ where: { bookingId: 4 }, data: { agreedPriceMills: 12_340 } })
  })
}

/** All that an export promises to carry, without the ids, which another salon gives anew. */
async function records() {
  const bookkeeping = { id: true, version: true }
  const named = { select: { name: true } }
  const services = await read.service.findMany({
    omit: { version: true, categoryId: true, createdAt: true, displayOrder: true },
    include: { category: { select: { slug: true, name: true } } },
    orderBy: { slug: 'asc' },
  })
  // A text that a language lacks is missing, null or empty, depending on what saved it.
  const texts = (stored) => LOCALES.map((language) => stored?.[language] ?? '')
  return {
    services: services.map((each) => ({
      ...each,
      id: null,
      addOnTo: (each.addOnTo ?? []).map((id) => services.find((other) => other.id === id).slug),
      name: texts(each.name),
      heading: texts(each.heading),
      description: texts(each.description),
      longDescription: texts(each.longDescription),
      preparation: texts(each.preparation),
      aftercare: texts(each.aftercare ?? {}),
    })),
    clients: await read.client.findMany({
      omit: { ...bookkeeping, searchText: true },
      orderBy: { name: 'asc' },
    }),
    bookings: await read.booking.findMany({
      omit: { ...bookkeeping, clientId: true, isImported: true },
      include: {
        client: named,
        lines: {
          omit: { id: true, bookingId: true, serviceId: true, therapistId: true },
          include: { service: { select: { slug: true } }, therapist: named },
          orderBy: { position: 'asc' },
        },
      },
      orderBy: { name: 'asc' },
    }),
  }
}

async function importAll(files, outcome) {
  for (const kind of KINDS) {
    const { questions, rows, columns } = await importFile(
      { kind, bytes: files[kind], createsTherapists: true },
      { user: null, now: new Date() },
    )
    expect(questions.filter(({ answer }) => answer === undefined)).toEqual([])
    expect(columns.filter(({ field }) => !field)).toEqual([])
    expect(rows.filter((row) => row.outcome !== outcome)).toEqual([])
    expect(rows.length).toBeGreaterThan(AWKWARD_NAMES.length)
  }
}

// The format decides how a cell is written, and the language only which words it holds.
it.each([...LOCALES.map((language) => [language, 'csv']), ['ar', 'xlsx']])(
  'what is exported in %s as %s adds nothing to its own salon, and is the same in an empty one',
  async (language, format) => {
    const admin = await signedInAdmin()
    await furnish(admin)
    const files = {}
    for (const kind of KINDS)
      files[kind] = (
        await admin.get(`/api/admin/export/${kind}?format=${format}`, { 'accept-language': language })
      ).body
    const expected = await records()

    const before = await everyTable()
    await importAll(files, 'match')
    const bookkeeping = { Change: null, Import: null, ImportedRecord: null }
    expect({ ...(await everyTable()), ...bookkeeping }).toEqual({ ...before, ...bookkeeping })

    await moveTo()
    await migrate(process.cwd())
    await seedSalon()
    await editSalon(async (tx) => [await tx.service.deleteMany(), await tx.category.deleteMany()])
    await importAll(files, 'create')
    expect(await records()).toEqual(expected)
  },
)

it("an erased client's booking comes back neither twice nor as a client", async () => {
  const admin = await signedInAdmin()
  await book(1)
  await eraseClient(1, { cancelBookingIds: [1] }, { user: null, now: new Date() })
  const { body: bytes } = await admin.get('/api/admin/export/bookings')
  const run = () => importFile({ kind: 'bookings', bytes }, { user: null, now: new Date() })
  expect((await run()).counts).toMatchObject({ create: 0, match: 1 })

  await moveTo()
  await migrate(process.cwd())
  await seedSalon()
  await run()
  expect(await read.booking.findMany()).toMatchObject([{ name: '', clientId: null, status: 'cancelled' }])
  expect(await read.client.count()).toBe(0)
})
