import { read } from '@/lib/platform/db/read'
import { readAdmin } from '../support/clients'
import { SAMPLE_PRICE_LIST } from '../support/import-files'
import { previewFile, runFile } from '../support/import-runs'
import { signedInAdmin, useSalon } from '../support/salon'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const YES = { choices: { variants: 'yes', combinations: 'yes' } }

async function lines() {
  const services = (await readAdmin(admin, 'services')).filter(({ isLine }) => isLine)
  return Object.fromEntries(services.map((line) => [line.name.de, line]))
}

describe('a price list', () => {
  it('becomes lines with the prices as salons write them', async () => {
    const { counts, rows, questions } = await runFile('services', SAMPLE_PRICE_LIST)
    const byName = await lines()
    expect([counts.create, Object.keys(byName).length]).toEqual([13, 13])
    expect(byName).toMatchObject({
      Beratung: { price: 0, priceKind: 'fixed', hasStandIns: false, course: null },
      Achseln: { course: { visits: 6, price: 195, minDays: 28, recommendedDays: 42 } },
      Ansatz: { price: 45, priceKind: 'from' },
      Farbe: { price: 65, priceKind: 'from' },
      Braut: { priceKind: 'on-request' },
      'Föhnen kurz': { heading: null },
    })
    const hair = ['Föhnen kurz', 'Föhnen lang', 'Ansatz', 'Farbe', 'Balayage', 'Braut']
    expect(byName.Pflege).toMatchObject({ price: 15, addOnTo: hair.map((name) => byName[name].id) })
    expect(rows[1].warnings).toEqual([expect.stringContaining('check its intervals')])
    expect(questions).toMatchObject([
      { topic: 'variants', answer: 'no' },
      { topic: 'combinations', answer: 'no' },
    ])
  })

  it("keeps her price beside a sample's of the same name, and says so", async () => {
    const { rows } = await runFile('services', SAMPLE_PRICE_LIST)
    expect((await lines()).Balayage.price).toBe(149)
    expect(rows.find(({ values }) => values.name === 'Balayage').warnings).toEqual([
      expect.stringContaining('sample'),
    ])
  })

  it('gets variants and combinations if she wants them', async () => {
    await runFile('services', SAMPLE_PRICE_LIST, YES)
    const byName = await lines()
    expect([byName['Föhnen kurz'].heading.de, byName['Föhnen lang'].heading.de]).toEqual(['Föhnen', 'Föhnen'])
    expect(await readAdmin(admin, 'combinations')).toMatchObject([
      {
        serviceIds: [byName.Achseln.id, byName['Intim komplett'].id],
        price: 95,
        duration: 30,
        course: { price: 475 },
      },
    ])
    expect(Object.keys(byName)).toEqual(expect.arrayContaining(['Achseln + Rücken']))
    expect(Object.keys(byName)).toHaveLength(12)
  })

  it.each([
    [YES, {}],
    [{}, YES],
  ])('adds nothing the second time, whatever was answered or renamed (%#)', async (first, second) => {
    await runFile('services', SAMPLE_PRICE_LIST, first)
    const { id } = (await lines()).Ansatz
    expect((await admin.put(`/api/admin/services/${id}`, { name: { de: 'Ansatzfarbe' } })).status).toBe(200)
    expect((await runFile('services', SAMPLE_PRICE_LIST, second)).counts).toMatchObject({
      create: 0,
      match: 13,
    })
  })

  it('takes a row with only a text for the category of those below', async () => {
    const { rows } = await previewFile(
      'services',
      'Name\tPreis\tDauer\nWachs\t\t\nBeine\t30\t30\nLicht\nBeine\t90\t30',
    )
    expect(rows.map(({ outcome, values }) => [outcome, values.category])).toEqual([
      ['skip', undefined],
      ['create', 'Wachs'],
      ['skip', undefined],
      ['create', 'Licht'],
    ])
  })

  it('can do without durations, and takes ranges and other wordings', async () => {
    const bare = 'Behandlung;Preis\nAa;Preis auf Anfrage\nBb;65 bis 95'
    expect((await previewFile('services', bare)).questions[0].options.at(-1).value).toBe('none')
    await runFile('services', bare, { choices: { columns: { none: 'duration' } } })
    await runFile('services', 'Behandlung;Preis;Dauer\nCc;10;45-60 Min.')
    expect(await lines()).toMatchObject({
      Aa: { priceKind: 'on-request', duration: 30 },
      Bb: { price: 65, priceKind: 'from' },
      Cc: { duration: 60 },
    })
  })

  it('asks about further prices', async () => {
    const { questions } = await previewFile(
      'services',
      'Name;Preis;Preis Herren;Dauer;5er-Paket;10er-Paket\nAa;10;15;30;45;80',
    )
    expect(questions.map(({ subject }) => subject)).toEqual(['3', '6'])
  })

  it('adds a name that another category has at another price', async () => {
    await runFile('services', SAMPLE_PRICE_LIST)
    expect((await runFile('services', 'Kategorie;Name;Preis;Dauer\nWachs;Achseln;15;15')).counts.create).toBe(
      1,
    )
  })

  it('switches off an add-on that has nothing to go with', async () => {
    const { rows } = await runFile('services', 'Kategorie;Name;Preis;Dauer\nExtras;Maske;+15;10')
    expect([rows[0].warnings, (await lines()).Maske.isActive]).toEqual([
      [expect.stringContaining('switched off')],
      false,
    ])
  })

  it('offers lines for the rows of a file with descriptions that have none', async () => {
    const file = 'Name;Preis;Dauer;Beschreibung\nAa;10;30;Eine ruhige halbe Stunde\nBb;20;30;'
    await runFile('services', file, { choices: { lines: 'yes' } })
    expect(Object.keys(await lines())).toEqual(['Bb'])
  })
})

describe('courses under way', () => {
  const courses = () => read.course.findMany({ orderBy: { id: 'asc' } })
  const VISIT = 'Name;Datum;Leistung\nSample;01.04.2027 10:00;Achseln\nSample;01.02.2027 10:00;Achseln'
  const COURSE = 'Kundin;Behandlung;Genutzt;Notiz\nSample;Achseln;3 von 6;Latex'
  beforeEach(() => runFile('services', SAMPLE_PRICE_LIST, YES))

  it.each([[['courses', 'bookings']], [['bookings', 'courses']]])(
    'make her next visit the fourth, with nothing to charge (%j)',
    async (order) => {
      for (const kind of [...order, ...order])
        await runFile(kind, kind === 'courses' ? COURSE : VISIT, { choices: { billing: 'prepaid' } })
      expect(await courses()).toMatchObject([{ visitCount: 6, usedVisits: 3, priceMills: 195_000 }])
      expect(await read.client.findMany()).toMatchObject([{ notes: 'Latex' }])
      const visits = await read.booking.findMany({ orderBy: { startsAt: 'asc' } })
      expect(visits.map(({ coursePlaces }) => coursePlaces?.[0]?.number)).toEqual([undefined, 4])
      expect((await readAdmin(admin, `bookings/${visits[1].id}`)).toCharge).toBe(0)
    },
  )

  it('cost the price of the package, not that of one visit', async () => {
    await runFile(
      'courses',
      'Name;Kur;Genutzt;Preis;Paketpreis;Zahlung\nSample;Achseln;3;39;180;pro Termin',
      { choices: { columns: { 4: 'ignore' } } },
    )
    expect(await courses()).toMatchObject([{ priceMills: 180_000 }])
    const { columns } = await previewFile(
      'courses',
      'Name;Kur;Genutzt;Preis;Paketpreis\nSample;Achseln;3;39;180',
    )
    expect(columns.slice(3).map(({ field }) => field)).toEqual([null, 'price'])
  })

  it('wait for the answer how they are paid', async () => {
    expect((await runFile('courses', COURSE)).questions).toMatchObject([
      { topic: 'billing', answer: undefined, options: [{ label: 'Paid per visit' }, {}, {}] },
    ])
    expect(await courses()).toEqual([])
  })

  it('take their own terms, also for a combination, and a faulty row says why it is skipped', async () => {
    const rows = [
      ['A;Achseln + Intim;8;;5;600;Raten', 'create'],
      ['B;Ansatz;;1.0;3;120;pro Termin', 'create'],
      ['B;Ansatz;4;0;;120;bezahlt', 'match Row 3'],
      ['C;Achseln;8;2;;;bezahlt', 'skip It needs'],
      ['D;Achseln;6;6;;;bezahlt', 'skip All its visits'],
      ['E;Achseln;6;2;3;;bezahlt', 'skip The visits used and left'],
      ['F;Nacken;6;2;;100;bezahlt', 'skip The price list has no'],
    ]
    const file = ['Name;Kur;Sitzungen;Genutzt;Offen;Preis;Zahlung', ...rows.map(([row]) => row)].join('\n')
    const report = await runFile('courses', file)
    expect(
      report.rows.map(({ outcome, reasons, warnings }) => `${outcome} ${[...reasons, ...warnings]}`),
    ).toEqual(rows.map(([, start]) => expect.stringMatching(`^${start}`)))
    expect(await courses()).toMatchObject([
      {
        visitCount: 8,
        usedVisits: 3,
        priceMills: 600_000,
        billing: 'instalments',
        extraServiceIds: [expect.any(Number)],
      },
      { visitCount: 4, usedVisits: 1, billing: 'per-visit' },
    ])
  })
})
