import { read } from '@/lib/platform/db/read'
import { addClient } from '../support/clients'
import { runFile } from '../support/import-runs'
import { signedInAdmin, useSalon } from '../support/salon'

useSalon()

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

const [HERS, OTHER] = ['+491713920011', '+491713920012']
const list = (...rows) => ['Name;Handy;Notiz', ...rows].join('\n')
const diary = (...rows) =>
  ['Ref;Name;Handy;Datum;Leistung;Dauer', ...rows.map((row) => `${row};Aa;30`)].join('\n')
const clients = () => read.client.findMany({ orderBy: { id: 'asc' } })
const answersTo = ({ questions }) =>
  questions.map(({ subject, options, answer }) => [subject, options.map(({ value }) => value), answer])

async function change(method, path, body) {
  const reply = await admin.call(method, `/api/admin/${path}`, body)
  expect(reply.status).toBe(200)
}

describe('the one namesake', () => {
  it('gets the number from a booking, and keeps her notes', async () => {
    await runFile('clients', list('Sample Berg;;Latex'))
    const { rows } = await runFile(
      'bookings',
      diary(`;Sample Berg;${HERS};01.04.2027 10:00`, ';Sample Berg;;02.04.2027 10:00'),
    )
    expect(await clients()).toMatchObject([{ phone: HERS, notes: 'Latex' }])
    expect(await read.booking.count({ where: { clientId: 1 } })).toBe(2)
    expect(rows[0].reasons).toEqual([
      'She is recognised by her name alone.',
      'She is client no. 1. The row adds what her record lacks.',
    ])
  })

  it.each([
    ['a later file', [list(`Sample Berg;${HERS};`), list('Sample Berg;;Latex')]],
    ['an earlier file', [list('Sample Berg;;Latex'), list(`Sample Berg;${HERS};`)]],
    ['a later row', [list(`Sample Berg;${HERS};`, 'Sample Berg;;Latex')]],
    ['an earlier row', [list('Sample Berg;;Latex', `Sample Berg;${HERS};`)]],
  ])('gets the notes from %s that has only her name', async (_, files) => {
    for (const file of [...files, ...files]) expect((await runFile('clients', file)).questions).toEqual([])
    expect(await clients()).toMatchObject([{ phone: HERS, notes: 'Latex' }])
  })

  it('gets a number if she has only an address, in another file or in the same', async () => {
    await runFile(
      'clients',
      `Name;E-Mail;Handy;Allergien\nSample;a@example.org;;Latex\nOther;b@example.org;;\nOther;;${OTHER};`,
    )
    await runFile('bookings', diary(`;Sample;${HERS};01.04.2027 10:00`))
    expect(await clients()).toMatchObject([
      { phone: HERS, alert: 'Allergien: Latex' },
      { phone: OTHER, email: 'b@example.org' },
    ])
  })

  it('takes only one of two birthdays', async () => {
    await runFile(
      'clients',
      `Name;Handy;Geburtstag;Notiz\nSample;${HERS};;\nSample;;13.1.1960;Latex\nSample;;14.2.1995;Nickel`,
    )
    expect(await clients()).toMatchObject([{ notes: 'Latex' }, { notes: 'Nickel' }])
  })

  it('is someone else if her birthday differs', async () => {
    await runFile('clients', 'Name;Geburtstag;Notiz\nSample;13.1.1980;Latex\nSample;14.2.1990;Nickel')
    expect(await clients()).toMatchObject([{ notes: 'Latex' }, { notes: 'Nickel' }])
  })
})

describe('a doubt is a question', () => {
  it.each([
    ['row2', [{ notes: 'Latex\n\nNickel' }]],
    ['new', [{ notes: 'Latex' }, { notes: 'Nickel' }]],
  ])('for two rows with one name and different notes, once (%s)', async (answer, expected) => {
    const file = list('Sample;;Latex', 'Sample;;Nickel')
    expect(answersTo(await runFile('clients', file))).toEqual([['3', ['row2', 'new'], undefined]])
    expect(await clients()).toEqual([])
    await runFile('clients', file, { choices: { clients: { 3: answer } } })
    expect((await runFile('clients', file)).questions).toEqual([])
    expect(await clients()).toMatchObject(expected)
  })

  it('for notes that fit two clients', async () => {
    await runFile('clients', list(`Sample;${HERS};`, `Sample;${OTHER};`))
    const file = list('Sample;;Latex')
    const asked = await runFile('clients', file, { choices: { clients: { 2: '99' } } })
    expect(answersTo(asked)).toEqual([['2', ['1', '2', 'new'], undefined]])
    await runFile('clients', file, { choices: { clients: { 2: '2' } } })
    expect(await clients()).toMatchObject([{ notes: '' }, { notes: 'Latex' }])
  })

  it('for each course of a name that two clients have, once', async () => {
    await runFile('services', 'Name;Preis;Dauer;6er-Paket\nAa;10;10;50\nBb;10;10;50')
    await runFile('clients', list(`Sample;${HERS};`, `Sample;${OTHER};`))
    const file = 'Name;Kur;Genutzt;Zahlung\nSample;Aa;1;bezahlt\nSample;Bb;2;bezahlt'
    expect(answersTo(await runFile('courses', file)).map(([row]) => row)).toEqual(['2', '3'])
    await runFile('courses', file, { choices: { clients: { 2: '2', 3: 'new' } } })
    expect(await runFile('courses', file)).toMatchObject({ questions: [], counts: { match: 2 } })
    expect(await read.course.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
      { clientId: 2 },
      { clientId: 3 },
    ])
  })

  it('for two numbers that fit one record', async () => {
    await runFile('clients', list('Sample;;Latex'))
    const file = diary(`;Sample;${OTHER};01.04.2027 10:00`, `;Sample;${HERS};02.04.2027 10:00`)
    expect(answersTo(await runFile('bookings', file))).toEqual([
      ['2', ['1', 'new'], undefined],
      ['3', ['1', 'new'], undefined],
    ])
    await runFile('bookings', file, { choices: { clients: { 2: 'new', 3: '1' } } })
    expect(await clients()).toMatchObject([
      { phone: HERS, notes: 'Latex' },
      { phone: OTHER, notes: '' },
    ])
  })

  it("for a diary's name that two clients have, without holding the import up", async () => {
    await runFile('clients', list(`Sample;${HERS};`, `Sample;${OTHER};`))
    const file = diary(';Sample;;01.04.2027 10:00', ';Sample;;02.04.2027 10:00')
    expect(answersTo(await runFile('bookings', file, { dryRun: true }))).toEqual([
      ['2', ['1', '2', 'new'], 'new'],
    ])
    const { counts } = await runFile('bookings', file, { choices: { clients: { 2: '2' } } })
    expect([counts.create, await read.booking.count({ where: { clientId: 2, phone: null } })]).toEqual([2, 2])
  })
})

describe('importing again creates nothing', () => {
  it('after her name, number and notes were corrected', async () => {
    const files = {
      clients: list(`Smaple;${OTHER};Wrong`, 'Nameless;;Latex'),
      bookings: diary(`;Smaple;${OTHER};01.04.2027 10:00`),
    }
    for (const [kind, file] of Object.entries(files)) await runFile(kind, file)
    await change('PUT', 'clients/1', { name: 'Sample', phone: HERS, notes: 'Right' })
    await change('PUT', 'clients/2', { name: 'Named', notes: '' })
    const before = await clients()
    for (const [kind, file] of Object.entries(files))
      expect((await runFile(kind, file)).counts).toMatchObject({ create: 0, complete: 0 })
    expect(await clients()).toEqual(before)

    await runFile('clients', list(`Smaple;${OTHER};News`))
    expect((await clients())[0]).toMatchObject({ phone: HERS, secondPhone: null, notes: 'Right\n\nNews' })
  })

  it('and a newer export brings only what is new', async () => {
    await runFile('clients', `Name;Handy;Blocked;Notiz\nSample;${OTHER};ja;Wrong`)
    await change('PUT', 'clients/1', { phone: HERS, isBlocked: false, notes: '' })
    await runFile('clients', `Name;Handy;Blocked;Notiz;E-Mail\nSample;${OTHER};ja;Wrong;a@example.org`)
    expect(await clients()).toMatchObject([
      { phone: HERS, secondPhone: null, isBlocked: false, notes: '', email: 'a@example.org' },
    ])
  })

  it('but for a number that a completed visit had', async () => {
    await runFile('bookings', diary(`K1001;Sample;${HERS};01.02.2027 10:00`))
    expect((await runFile('bookings', diary(`K1001;Sample;${HERS};01.04.2027 10:00`))).counts.create).toBe(1)
  })

  it("but for an erased client's visit, of which it warns", async () => {
    const file = diary(`;Sample;${HERS};01.02.2027 10:00`)
    await runFile('bookings', file)
    await change('POST', 'clients/1/erasure', { cancelBookingIds: [] })
    expect((await runFile('bookings', file, { dryRun: true })).rows[0].warnings).toEqual([
      expect.stringContaining('erased'),
    ])
  })

  it('after she was merged into a record of another name', async () => {
    await runFile('clients', list('Sample;;Latex'))
    const { id } = await addClient(admin, { name: 'Other', phone: HERS })
    await change('POST', `clients/${id}/merge`, { otherId: 1 })
    await runFile('clients', list('Sample;;Latex'))
    expect(await clients()).toMatchObject([{ name: 'Other', notes: 'Latex' }])
  })

  it('after her visit was moved here', async () => {
    const file = diary(`;Sample;${HERS};01.04.2027 10:00`)
    await runFile('bookings', file)
    await change('PUT', 'bookings/1', { date: '2027-04-05', time: '12:00' })
    expect((await runFile('bookings', file)).counts).toMatchObject({ create: 0, match: 1, warning: 0 })
  })

  it('after her visit was moved in the other system, and says so', async () => {
    await runFile('bookings', diary(`A1001;Sample;${HERS};01.04.2027 10:00`))
    const { rows } = await runFile('bookings', diary(`A1001;Sample;${HERS};05.04.2027 12:00`))
    expect(rows).toMatchObject([{ outcome: 'match', warnings: [expect.stringContaining('another start')] }])
  })

  it("but for a further visit under a row's counter or a series' number", async () => {
    await runFile(
      'bookings',
      diary(`1;Sample;${HERS};01.04.2027 10:00`, `S-1;Sample;${HERS};02.04.2027 10:00`),
    )
    const later = diary(
      `1;Sample;${HERS};01.05.2027 10:00`,
      `S-1;Sample;${HERS};02.04.2027 10:00`,
      `S-1;Sample;${HERS};02.05.2027 10:00`,
    )
    expect((await runFile('bookings', later)).counts).toMatchObject({ create: 2, match: 1 })
  })
})

it('adds a note that has the same lines in another order', async () => {
  await runFile('clients', list(`Sample Berg;${HERS};"Schwanger?\nnein\nLatex?\nja"`))
  const { counts } = await runFile('clients', list(`Sample Berg;${HERS};"Schwanger?\nja\nLatex?\nnein"`))
  expect(counts.complete).toBe(1)
})

it('adds a note and an alert that are only a part of what her record says', async () => {
  const file = (note, alert) => `Name;Handy;Notiz;Warnung\nSample Berg;${HERS};${note};${alert}`
  await runFile('clients', file('nicht schwanger', 'keine Latexallergie'))
  await runFile('clients', file('schwanger', 'Latexallergie'))
  expect(await clients()).toMatchObject([
    { notes: 'nicht schwanger\n\nschwanger', alert: 'keine Latexallergie · Latexallergie' },
  ])
})

describe('a visit with a booking number', () => {
  const file = (...rows) => ['Ref;Name;Handy;Datum;Leistung;Dauer;Preis;Notiz;Allergien', ...rows].join('\n')
  const row = ({ name = 'Sample Berg', minutes = 30, price = 45, note = '', allergy = '' } = {}) =>
    `5001;${name};${HERS};1.4.2027 10:00;Aa;${minutes};${price};${note};${allergy}`

  it('brings the number and the allergies of all its rows', async () => {
    await runFile('clients', list(`Sample Berg;${OTHER};`))
    const rows = [
      `5001;Sample Berg;;1.4.2027 10:00;Aa;30;45;;Latex`,
      `5001;Sample Berg;${HERS};1.4.2027 10:30;Bb;30;45;;Acrylat`,
    ]
    await runFile('bookings', file(...rows))
    expect(await clients()).toMatchObject([
      { phone: OTHER, alert: '' },
      { phone: HERS, alert: 'Allergien: Latex · Allergien: Acrylat' },
    ])
    expect(await read.booking.findMany()).toMatchObject([{ phone: HERS }])
  })

  it('adds the allergy that only a later export has', async () => {
    await runFile('bookings', file(row()))
    const { counts } = await runFile('bookings', file(row({ allergy: 'Latex' })))
    expect(counts).toMatchObject({ create: 0, complete: 1, warning: 0 })
    expect(await clients()).toMatchObject([{ alert: 'Allergien: Latex' }])
  })

  it.each([
    [{ minutes: 60 }, 'stays as it is'],
    [{ price: 50 }, 'stays as it is'],
    [{ note: 'No laser' }, 'stays as it is'],
    [{ name: 'Sample Burg' }, 'imported for Sample Berg'],
  ])('is known again in a later export with %j, and warns', async (change, warning) => {
    await runFile('bookings', file(row()))
    const { rows } = await runFile('bookings', file(row(change)))
    expect(rows).toMatchObject([{ outcome: 'match', warnings: [expect.stringContaining(warning)] }])
    expect(await clients()).toHaveLength(1)
  })

  it("gives a new allergy to the booking's own client, not to her namesake", async () => {
    await runFile('bookings', file(row()))
    await addClient(admin, { name: 'Sample Berg', phone: OTHER })
    await runFile('bookings', file(row({ allergy: 'Latex' }).replace(HERS, '')))
    expect(await clients()).toMatchObject([{ alert: 'Allergien: Latex' }, { alert: '' }])
  })

  it('is not taken for that of a friend who has it in a file of her own', async () => {
    await runFile('bookings', file(row()))
    const { counts } = await runFile('bookings', file(row({ name: 'Sample Friend' }).replace(HERS, OTHER)))
    expect(counts.create).toBe(1)
  })

  it('is not taken for that of a friend who joins it in a later export', async () => {
    await runFile('bookings', file(row()))
    await runFile('bookings', file(row({ name: 'Sample Friend' }), row()))
    expect(await read.booking.findMany()).toMatchObject([{ name: 'Sample Berg' }, { name: 'Sample Friend' }])
  })
})
