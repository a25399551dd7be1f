import { utils, write } from '@e965/xlsx'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import writeXlsxFile from 'write-excel-file/node'
import { serviceFormIn, serviceFormValues } from '@/components/admin/salon/catalog/service-form'
import { queueReminders } from '@/lib/messaging/notices/server/queue-reminders'
import { read } from '@/lib/platform/db/read'
import { MAX_FILE_BYTES, MAX_ROWS } from '@/lib/transfer/import/limits'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { book } from '../support/bookings'
import { addClient, readAdmin } from '../support/clients'
import {
  GERMAN_FILE,
  GERMAN_LIST,
  manyClients,
  OTHER_BOOKINGS,
  OTHER_SERVICES,
  PHONE_CONTACTS,
} from '../support/import-files'
import { useMailServer } from '../support/mail'
import { addLine } from '../support/price-list'
import { setClock, signedInAdmin, useSalon } from '../support/salon'
import { addTherapist, FIRST_THERAPIST } from '../support/team'

useSalon({ RATE_LIMITS: 'off' })
const mailServer = useMailServer()

const NEW_NOUR = { therapists: { Nour: 'new' } }

let admin
beforeEach(async () => {
  admin = await signedInAdmin()
})

function upload(path, kind, content, choices = {}) {
  const form = new FormData()
  form.set('kind', kind)
  form.set('file', new File([content], 'sample'))
  form.set('choices', JSON.stringify(choices))
  return admin.post(`/api/admin/${path}`, form, { 'accept-language': 'en' })
}

const preview = async (...args) => (await upload('imports/preview', ...args)).body
const run = (kind, content, choices, more) =>
  importFile({ kind, bytes: Buffer.from(content), choices, ...more }, { user: null, now: new Date() })
const valuesOf = ({ rows }, field) => rows.map(({ values }) => (field ? values[field] : values))
const clients = () => read.client.findMany({ orderBy: { id: 'asc' } })
const bookings = async () => (await readAdmin(admin, 'bookings')).sort((a, b) => a.id - b.id)

async function importSamples() {
  return [
    await run('clients', GERMAN_FILE),
    await run('clients', PHONE_CONTACTS),
    await run('services', OTHER_SERVICES),
    await run('bookings', OTHER_BOOKINGS, NEW_NOUR),
  ]
}

it('a blank line in a list shifts no point to another row', async () => {
  const file =
    'Name,Price,Duration,Benefits (English),Benefits (German)\nSample,10,30,"Calm\nQuick","Ruhig\n\nSchnell"'
  await run('services', file)
  expect((await read.service.findUnique({ where: { slug: 'sample' } })).benefits).toMatchObject([
    { en: 'Calm', de: 'Ruhig' },
    { en: 'Quick', de: 'Schnell' },
  ])
})

describe('the samples', () => {
  it('a German spreadsheet gives three clients', async () => {
    const { rows } = await run('clients', GERMAN_FILE)
    expect(await clients()).toMatchObject([
      {
        name: 'Jördis Müller',
        phone: '+491713920011',
        email: 'j.mueller@example.org',
        birthday: '1988-04-03',
        notes: 'Empfindliche Haut;\nkein Wachs',
      },
      { name: 'Anna Weiß', phone: '+491713920012', birthday: '--12-31' },
      { name: 'Lena Groß', phone: null, email: 'lena@example.org' },
    ])
    expect(await read.client.count({ where: { createdAt: new Date() } })).toBe(3)
    expect(rows.slice(2)).toMatchObject([
      { row: 7, outcome: 'match', reasons: ['The same as row 4.'] },
      { row: 8, outcome: 'create', warnings: [expect.stringContaining('rounded')] },
    ])
  })

  it("a phone's contacts give three clients, found by either number", async () => {
    await run('clients', PHONE_CONTACTS)
    expect(await clients()).toMatchObject([
      { name: 'İpek Yılmaz', phone: '+491713920021', secondPhone: '+493023125021', birthday: '1991-07-09' },
      { name: 'ليلى حداد', phone: '+491713920022' },
      { name: 'Elif Yılmaz', phone: '+491713920021', notes: '=daughter' },
    ])
    expect(await readAdmin(admin, 'clients', { q: '030 23125021' })).toMatchObject([{ name: 'İpek Yılmaz' }])
    await book(1, { name: 'Ipek Yilmaz', phone: '030 23125021' })
    expect(await read.client.count()).toBe(3)
  })

  it('services get categories and stand-ins, which the form saves and saving clears', async () => {
    await run('services', OTHER_SERVICES)
    const services = (await readAdmin(admin, 'services')).filter(({ hasStandIns }) => hasStandIns)
    expect(services.sort((a, b) => a.id - b.id)).toMatchObject([
      { slug: 'fusspflege', price: 45, duration: 45, category: 'haende-fuesse' },
      { slug: 'kas-sekillendirme', price: 19.9, duration: 20, category: 'augen' },
      { slug: 'bridal-styling', price: 1200, duration: 150 },
    ])
    for (const service of services)
      expect(serviceFormIn('EUR').safeParse(serviceFormValues(service, 'EUR', 'de')).error).toBeUndefined()
    expect((await admin.put(`/api/admin/services/${services[0].id}`, {})).body.hasStandIns).toBe(false)
  })

  it('bookings keep their time, status and terms, and an overlap is reported', async () => {
    const { rows } = (await importSamples()).at(-1)
    expect(await bookings()).toMatchObject([
      { clientId: 4, date: '2026-10-14', time: '10:30', status: 'completed', price: 19.9 },
      { clientId: 2, time: '12:00', status: 'cancelled', cancelReason: 'no-show', duration: 70, price: 0 },
      {
        clientId: 1,
        date: '2027-03-30',
        time: '17:00',
        status: 'confirmed',
        createdAt: '2026-12-19T23:05:00.000Z',
      },
      { clientId: 6, date: '2027-03-30', time: '17:30', status: 'pending' },
    ])
    expect(rows[3].warnings).toEqual(['It overlaps the booking in row 4. Both are kept.'])
    expect(await read.therapist.findMany({ where: { name: 'Nour' } })).toMatchObject([
      { worksOpeningHours: false, shifts: [[], [], [], [], [], [], []] },
    ])
  })

  it('a second run changes nothing, and each first one has one entry in the log', async () => {
    const everything = () =>
      Promise.all(
        ['client', 'service', 'category', 'booking', 'therapist', 'change'].map((table) =>
          read[table].findMany(),
        ),
      )
    await importSamples()
    const before = await everything()
    await importSamples()
    expect(await everything()).toEqual(before)
    expect(before.at(-1).map(({ fields }) => [fields.importKind.to, fields.importCreated.to])).toEqual([
      ['clients', 3],
      ['clients', 3],
      ['services', 3],
      ['bookings', 4],
    ])
  })

  it('nobody gets mail or a reminder, until staff change her booking', async () => {
    const mailsAt = async (instant) => {
      setClock(instant)
      await queueReminders(new Date())
      return mailServer.deliver()
    }
    await importSamples()
    const { status } = await admin.put('/api/admin/bookings/4', { status: 'confirmed' })
    expect(status).toBe(200)
    expect(await mailsAt('2027-03-01T08:05:00Z')).toMatchObject([{ recipients: ['ipek@example.org'] }])
    expect(await mailsAt('2027-03-29T15:40:00Z')).toMatchObject([{ recipients: ['ipek@example.org'] }])
  })
})

describe('a file as people save it', () => {
  it('reads the same in any encoding, delimiter and letter case', async () => {
    const clean = valuesOf(await preview('clients', GERMAN_FILE))
    const tabs = GERMAN_LIST.replace(/;(?!\r\nkein)/g, '\t')
    const files = [
      GERMAN_LIST.replaceAll('\r\n', '\r'),
      `sep=;\n${GERMAN_LIST.replace(/Vorname.*/, (headings) => headings.toUpperCase())}`,
      iconv.encode(tabs, 'utf-16le', { addBOM: true }),
      iconv.encode(GERMAN_LIST, 'utf-16be'),
    ]
    for (const file of files) expect(valuesOf(await preview('clients', file))).toEqual(clean)

    const turkish = iconv.encode('AD;SOYAD;CEP TELEFONU\nİpek;Yılmaz;0171 3920021', 'windows-1254')
    const arabic = iconv.encode('الاسم,رقم الجوال\nليلى حداد,0171 3920021', 'windows-1256')
    expect(valuesOf(await preview('clients', turkish))).toMatchObject([
      { name: 'İpek Yılmaz', phone: '+491713920021' },
    ])
    expect(valuesOf(await preview('clients', arabic))).toMatchObject([
      { name: 'ليلى حداد', phone: '+491713920021' },
    ])
  })

  it.each([
    ['windows-1254', 'Name\nAslı Sample', { name: 'Aslı Sample' }],
    ['windows-1254', 'Müşteri Adı;Müşteri Soyadı\nAslı;Örnek', { name: 'Aslı Örnek' }],
    ['windows-1254', 'Adı;Soyadı\nAslı;Sample', { name: 'Aslı Sample' }],
    ['windows-1252', 'Name;Notiz\nMüller;ja…nein', { notes: 'ja…nein' }],
  ])('detects %s, and says so where it may be wrong (%#)', async (encoding, text, values) => {
    const { questions, rows } = await preview('clients', iconv.encode(text, encoding))
    expect(questions).toMatchObject([{ topic: 'encoding', answer: encoding }])
    expect(rows[0]).toMatchObject({ outcome: 'create', values })
  })

  it.each([
    ['macintosh', 'Sample Müller'],
    ['cp850', 'Sample Müller'],
    ['windows-1254', 'Jörg Weiß-Şen'],
  ])('offers %s with its spelling, and reads the file so once it is chosen', async (encoding, name) => {
    const file = iconv.encode(`Name\n${name}`, encoding)
    const [{ options }] = (await preview('clients', file)).questions
    expect(options.find(({ value }) => value === encoding).label).toContain(name.slice(2))
    const { dryRun, questions, rows } = await run('clients', file, { encoding })
    expect([dryRun, questions, rows[0].values]).toMatchObject([false, [{ answer: encoding }], { name }])
  })

  it('finds the few Arabic names of a German list', async () => {
    const names = [...Array(40).fill('Sample Müller'), 'ليلى حداد', 'فاطمة علي']
    const rows = names.map((name, n) => `${name};0171 39200${10 + n};empfindliche Haut`)
    const file = iconv.encode(['Name;Telefon;Notiz', ...rows].join('\n'), 'windows-1256')
    expect(valuesOf(await preview('clients', file), 'name').slice(-2)).toEqual(names.slice(-2))
  })

  it.each([';', '\t'])('splits at %j although a heading holds more commas', async (delimiter) => {
    const rows = [
      ['Name', 'Telefon', 'Hinweise (Haut, Sonne, Pflege, Cremes, Sonstiges)'],
      ['Sample Müller', '0171 3920021', ''],
    ]
    const file = rows.map((cells) => cells.join(delimiter)).join('\n')
    expect(valuesOf(await preview('clients', file))).toMatchObject([
      { name: 'Sample Müller', phone: '+491713920021' },
    ])
  })

  it('finds an umlaut that comes late in a long file', async () => {
    const file = `Name,Notes\n${`Sample,${'a'.repeat(3000)}\n`.repeat(100)}Sample Müller,`
    expect(valuesOf(await preview('clients', file), 'name').at(-1)).toBe('Sample Müller')
  })

  it('keeps rows whole across the windows in which a long file is parsed', async () => {
    const note = `"${'a, ""b""\n'.repeat(500)}end"`
    const rows = Array.from({ length: 90 }, (_, n) => `Sample ${n},${note}`)
    const report = await preview('clients', ['Name,Notes', ...rows].join('\n'))
    expect(report.rows.at(-1).row).toBe(91)
    expect([...new Set(valuesOf(report, 'notes'))]).toEqual([`${'a, "b"\n'.repeat(500)}end`])
  })

  it("reads a workbook's dates, times and numbers, and asks which of two lists is meant", async () => {
    const moment = (iso, format) => ({ value: new Date(iso), type: Date, format })
    const sheet = (name) => [
      ['Termine'],
      ['Kundin', 'Handy', 'Datum', 'Uhrzeit', 'Behandlung', 'Dauer', 'Preis'],
      [
        name,
        1713920012,
        moment('2027-04-03T00:00Z', 'dd/mm/yyyy'),
        { value: 10.5 / 24, format: 'hh:mm' },
        'Sample',
        { value: 70 / 1440, format: 'h:mm' },
        19.9,
      ],
    ]
    const file = await writeXlsxFile([
      { sheet: 'Info', data: [['Sample']] },
      { sheet: '2026', data: sheet('Sample One') },
      { sheet: '2027', data: sheet('Sample Two') },
    ]).toBuffer()
    expect((await preview('bookings', file)).questions).toMatchObject([{ topic: 'sheet' }])
    await run('bookings', file, { sheet: '2027' })
    expect(await bookings()).toMatchObject([
      {
        name: 'Sample Two',
        phone: '+491713920012',
        date: '2027-04-03',
        time: '10:30',
        duration: 70,
        price: 19.9,
      },
    ])
  })

  it('passes over a hidden sheet, and reads a column without a heading and the 1904 calendar', async () => {
    const book = utils.book_new()
    const april3 = { t: 'n', v: 45_018, z: 'dd/mm/yyyy' }
    const halfPastTen = { t: 'n', v: 10.5 / 24, z: 'hh:mm' }
    for (const name of ['Hidden', 'Shown']) {
      const rows = [
        ['Kundin', 'Datum', 'Uhrzeit', 'Behandlung', 'Dauer'],
        [name, april3, halfPastTen, 'Aa', 30, 'Aside'],
      ]
      utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
    }
    book.Workbook = { WBProps: { date1904: true }, Sheets: [{ Hidden: 1 }, { Hidden: 0 }] }
    await run('bookings', write(book, { type: 'buffer' }), { columns: { 6: 'details' } })
    expect(await bookings()).toMatchObject([
      { name: 'Shown', date: '2027-04-03', time: '10:30', note: 'Aside' },
    ])
  })

  it.each([
    ['clients', 'Name,Birthday\nSample,03/04/1988', { dateOrder: 'mdy' }, { birthday: '1988-03-04' }],
    ['clients', 'Anna Sample\nBea Sample', { columns: { 1: 'name' } }, { name: 'Anna Sample' }],
    ['clients', 'Wer,Handy\nSample,0171 3920012', { columns: { Wer: 'name' } }, { name: 'Sample' }],
    ['clients', 'Sample,0171 3920012', { columns: { 1: 'name', 2: 'phone' } }, { phone: '+491713920012' }],
    [
      'bookings',
      'Name;Datum;Zeit;Leistung;Dauer\nSample;03/04/2027;10.30;Aa;30',
      { dateOrder: 'dmy' },
      { date: '2027-04-03' },
    ],
    ['services', 'Name;Preis;Dauer\nSample;1.200;30', { decimalMark: 'comma' }, { price: 1200 }],
    ['bookings', OTHER_BOOKINGS, NEW_NOUR, { therapist: 'Nour' }],
  ])(
    'asks what stays ambiguous, and imports nothing until then (%#)',
    async (kind, file, choices, values) => {
      const asked = await run(kind, file)
      expect(asked.questions.map(({ answer }) => answer)).toEqual([undefined])
      expect(asked.dryRun).toBe(true)
      expect(await read.change.count()).toBe(0)
      const answered = await run(kind, file, choices)
      expect([answered.dryRun, answered.rows[0].values]).toMatchObject([false, values])
    },
  )

  it('does not ask what another row settles', async () => {
    const dates = await preview('clients', 'Name,Birthday\nA,03/04/88\nB,12/25/1990')
    expect(valuesOf(dates, 'birthday')).toEqual(['1988-03-04', '1990-12-25'])
    const prices = await preview('services', 'Name;Preis;Dauer\nAa;1.200;30\nBb;19,90;30')
    expect(valuesOf(prices, 'price')).toEqual([1200, 19.9])
  })

  const visit = (headings, cells) => `Name;Behandlung;Dauer;${headings}\nSample;Aa;30;${cells}`
  const APRIL_3 = { date: '2027-04-03', time: '10:30' }

  it('reads what leaves no doubt, without a question', async () => {
    const cases = [
      ['bookings', visit('Datum;Uhrzeit', '03.04.2027;10.30'), APRIL_3],
      ['bookings', visit('Date;Appointment date', '2027-01-02;2027-04-03 10:30'), APRIL_3],
      ['bookings', visit('Datum;Uhrzeit', '03.04.2027;30.12.1899 10:30:00'), APRIL_3],
      ['bookings', visit('Datum;Storniert', '03.04.2027 10:30;ja'), { status: 'cancelled' }],
      ['bookings', visit('Datum;Mitarbeiterin', '03.04.2027 10:30;-'), { therapist: 'Almas' }],
      ['clients', 'Name;Geburtstag;Erstellt\nSample;03.04.1988;12/25/2026', { birthday: '1988-04-03' }],
      [
        'clients',
        'Name, Vorname;Handy-Nr.\nSample, Anna;0171 3920012',
        { name: 'Anna Sample', phone: '+491713920012' },
      ],
      ['clients', 'Kundin;Tel\n"Sample, Anna"\n"Sample, Bea"\n"Sample, Eva"', { name: 'Anna Sample' }],
      ['clients', 'Kundin;Tel\n"Sample, Jr"\nBea Sample', { name: 'Sample, Jr' }],
      ['clients', 'Vorname;Nachname;Geb. am\nAnna;-;3.4.88', { name: 'Anna', birthday: '1988-04-03' }],
      ['bookings', visit('Start (UTC)', '2027-04-03 08:30'), APRIL_3],
      ['bookings', visit('Start (UTC)', '2027-04-03T08:30Z'), APRIL_3],
      ['services', 'Name;Price;Duration (seconds)\nSample;20;1200', { duration: 20 }],
      ['clients', 'Meine Liste\n\nName\nAnna Sample', { name: 'Anna Sample' }],
      ['clients', 'Name, Phone\n"Sample", "0171 3920012"', { phone: '+491713920012' }],
      ['clients', 'Name,Country code,Mobile\nSample,90,5321234567', { phone: '+905321234567' }],
      ['clients', 'Name,Country code,Mobile\nSample,49,491713920012', { phone: '+491713920012' }],
      ['clients', 'Name,Country code,Mobile\nSample,+49,0171 3920012', { phone: '+491713920012' }],
      ['clients', 'اسم;جوال\nليلى;0171 3920012', { name: 'ليلى', phone: '+491713920012' }],
      ['clients', iconv.encode('Name;Notiz\nMüller;5 €', 'windows-1252'), { name: 'Müller', notes: '5 €' }],
      ['clients', 'Meine Liste\nStand: Mai, Juni\nName;Tel\nSample, Jr;1', { name: 'Sample, Jr' }],
      ['services', 'Name;Preis (netto);Preis (brutto);Dauer\nSample;1.008,40;1.200,-;30', { price: 1200 }],
    ]
    for (const [kind, file, values] of cases) {
      const { questions, rows } = await preview(kind, file)
      expect([questions, rows[0]]).toMatchObject([[], { outcome: 'create', values }])
    }
  })

  it('says so where a row may mean something else', async () => {
    const cases = [
      ['bookings', visit('Datum;Beginn', '02.01.2027;03.04.2027 10:30'), 'different days'],
      ['bookings', visit('Datum;Uhrzeit', '03.04.2027;2:30'), 'in the night'],
      ['services', 'Name,Price,Duration,Description\nAa,45,90,30,\nBb,20,30,', 'more cells'],
      ['clients', 'Kunde;Tel\n1001;0171 3920012', 'only a number'],
      ['clients', 'Name;Tel\nA\nAnna Sample;', 'a note'],
    ]
    for (const [kind, file, cause] of cases) {
      const [{ reasons, warnings }] = (await preview(kind, file)).rows
      expect([...reasons, ...warnings].join()).toContain(cause)
    }
    const { columns } = await preview('bookings', visit('Datum;Rabatt in €', '03.04.2027 10:30;5'))
    expect(columns.at(-1).field).toBeNull()
  })

  it('skips a faulty row with its reason, and the rest of its visit', async () => {
    const { rows } = await run(
      'bookings',
      [
        'Ref,Name,Date,Time,Service,Duration',
        '1,Sample,30.02.2027,10:00,Aa,30',
        '2,Sample,28.03.2027,02:30,Aa,30',
        '3,Sample,01.04.2027,10:00,Aa,30',
        '3,Sample,01.04.2027,10:30,Bb,long',
        '4,Sample, Jr,02.04.2027,10:00,Aa,30',
        'Total,,,,,120',
      ].join('\n'),
    )
    expect(rows.map(({ outcome, reasons }) => `${outcome} ${reasons}`)).toEqual(
      ['30.02.2027', 'clocks skip', 'row 5', '“long”', 'more cells', 'total'].map((cause) =>
        expect.stringMatching(`^skip .*${cause}`),
      ),
    )
    expect(await read.client.count()).toBe(0)
  })

  it('refuses what it cannot read, and names the cause', async () => {
    const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }, { level: 0 }))
    bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24)
    const refused = [
      ['', 400, 'no rows'],
      ['%PDF-1.7', 400, 'PDF'],
      [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 400, 'damaged'],
      [zipSync({ 'content.xml': strToU8('') }), 400, 'damaged'],
      [zipSync({ 'xl/workbook.xml': strToU8('<') }), 400, 'damaged'],
      ['BEGIN:VCARD', 400, 'incomplete'],
      [Buffer.from('GIF89a\x01\x02\x03\0\0\0\x04\x05'.repeat(20)), 400, 'not a table'],
      ['Name,Notes\nA,"open\nB,x', 400, 'row 2'],
      [bomb, 413, 'unpacked'],
      [Buffer.alloc(MAX_FILE_BYTES + 1, 'a'), 413, '20 MB'],
      [`Name\n${'a\n'.repeat(MAX_ROWS + 1)}`, 413, '200,000 rows'],
    ]
    for (const [file, status, cause] of refused)
      expect(await upload('imports', 'clients', file)).toMatchObject({
        status,
        body: { message: expect.stringContaining(cause) },
      })
  })
})

describe('matching', () => {
  it("fills a client's gaps and replaces nothing", async () => {
    await addClient(admin, {
      name: 'Joerdis Mueller',
      phone: '0171 3920011',
      birthday: '1.1.1980',
      notes: 'Hers',
    })
    const { rows, counts } = await run('clients', GERMAN_FILE)
    expect((await clients())[0]).toMatchObject({
      name: 'Joerdis Mueller',
      email: 'j.mueller@example.org',
      birthday: '1980-01-01',
      notes: 'Hers\n\nEmpfindliche Haut;\nkein Wachs',
    })
    expect([counts.complete, rows[0].warnings]).toEqual([1, [expect.stringContaining('1988-04-03')]])
  })

  it('a merge keeps birthday and second number, and the file still finds her', async () => {
    await run('clients', PHONE_CONTACTS)
    const kept = await addClient(admin, { name: 'Sample', phone: '0171 3920099', birthday: '9.7.' })
    const { body } = await admin.post(`/api/admin/clients/${kept.id}/merge`, { otherId: 1 })
    expect(body).toMatchObject({ birthday: '1991-07-09', secondPhone: '+493023125021' })
    expect((await run('clients', PHONE_CONTACTS)).counts).toMatchObject({ create: 0, match: 3 })
  })

  it('a birthday and a second number are checked, changed and cleared', async () => {
    const { id } = await addClient(admin, { name: 'Sample', birthday: '29.2.', secondPhone: '030 23125021' })
    const edit = async (changes) => (await admin.put(`/api/admin/clients/${id}`, changes)).body
    expect(await edit({ notes: 'x' })).toMatchObject({ birthday: '--02-29', secondPhone: '+493023125021' })
    expect((await edit({ birthday: '29.2.1999' })).fields).toHaveProperty('birthday')
    expect(await edit({ birthday: '', secondPhone: '' })).toMatchObject({ birthday: null, secondPhone: null })
  })

  it('services of one name stay apart, and a known one keeps its price', async () => {
    const file = (price) =>
      `Name,Category,Price,Duration\nLegs,Wax,${price},30\nLegs,Light,90,30\nLegs,Wax,${price},30`
    expect(valuesOf(await run('services', file(40)), 'slug')).toEqual(['legs', 'legs-2', undefined])
    const { counts } = await run('services', file(45))
    expect(counts).toMatchObject({ create: 0, match: 3, warning: 1 })
    expect((await read.service.findUnique({ where: { slug: 'legs' } })).priceMills).toBe(40_000)
  })

  it('a time that was cancelled and booked again is two bookings, once', async () => {
    const file =
      'Name,Date,Service,Duration,Status\nA,2027-04-01T08:00Z,Old,30,cancelled\nA,2027-04-01T08:00Z,Old,30,booked'
    await run('bookings', file)
    await run('bookings', file)
    expect(await bookings()).toMatchObject([
      { clientId: 1, time: '10:00', serviceName: 'Old', status: 'cancelled' },
      { clientId: 1, time: '10:00', serviceName: 'Old', status: 'confirmed' },
    ])
    expect(await read.service.count({ where: { archivedAt: { not: null } } })).toBe(1)
  })

  it('a new client whose number is on one of her rows, in either column, is one client', async () => {
    const rows = [
      'Sample;;;01.04.2027 10:00',
      'Sample;;030 23125021;02.04.2027 10:00',
      'Other;0171 3920012;;03.04.2027 10:00',
    ]
    await run(
      'bookings',
      ['Name;Handy;Telefon;Datum;Leistung;Dauer', ...rows.map((row) => `${row};Aa;30`)].join('\n'),
    )
    expect((await clients()).map(({ phone }) => phone)).toEqual(['+493023125021', '+491713920012'])
  })

  it('a name that two clients have gets a record of its own, so that it can be merged and erased', async () => {
    await run('clients', 'Name;Handy\nSample;0171 3920011\nSample;0171 3920012')
    for (const day of ['01', '02']) {
      const { rows } = await run('bookings', `Name;Datum;Leistung;Dauer\nSample;${day}.04.2027 10:00;Aa;30`)
      expect(rows[0].warnings[0]).toContain('Several clients')
    }
    expect((await bookings()).map(({ clientId }) => clientId)).toEqual([3, 3])
  })

  it('a row without a therapist goes to one who is free, and a named one may be anyone', async () => {
    await book(1, { time: '10:00' })
    await addTherapist()
    const file = 'Name,Date,Service,Duration,Staff\nA,02.03.2027 10:00,Aa,30,\nB,02.03.2027 10:15,Aa,30,N.'
    const { rows } = await run('bookings', file, { therapists: { 'N.': String(FIRST_THERAPIST) } })
    expect((await bookings()).map(({ therapistId }) => therapistId)).toEqual([1, 2, 1])
    expect(rows[1].warnings).toEqual(['It overlaps booking no. 1. Both are kept.'])
  })

  it("a row that lies in another's processing time overlaps nothing", async () => {
    await addLine(admin, 'Farbe', 80, 110, { processing: { after: 30, minutes: 45 } })
    const lines = [
      'A,02.03.2027 10:00,Farbe,110',
      'B,02.03.2027 10:30,Farbe,30',
      'C,02.03.2027 11:00,Farbe,30',
    ]
    const { rows } = await run('bookings', ['Name,Date,Service,Duration', ...lines].join('\n'))
    expect(rows.map(({ warnings }) => warnings)).toEqual([
      [],
      [],
      ['It overlaps the booking in row 2. Both are kept.'],
    ])
  })
})

describe('a long import', () => {
  it('is previewed without a write, and reports its progress', async () => {
    const { counts, rows } = await preview('clients', manyClients(1100))
    expect([counts.create, rows.length, await read.client.count()]).toEqual([1100, 1000, 0])
    const { body } = await upload('imports', 'clients', manyClients(450))
    const events = body
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(events.map(({ progress, report }) => progress?.done ?? report.counts.create)).toEqual([
      0, 200, 400, 450, 450,
    ])
  })

  it('lists the first rows of each outcome, in whichever order they were settled, and counts all', async () => {
    const rows = Array.from({ length: 40 }, (_, day) => `Sample,${2026 - day}-01-05,10:00,Sample,30`)
    const file = ['Name,Date,Time,Service,Duration', ...rows, rows[0], 'Sample,never,10:00,Sample,30'].join(
      '\n',
    )
    const report = await run('bookings', file, {}, { dryRun: true, listedRows: 2 })
    expect(report.counts).toMatchObject({ create: 40, match: 1, skip: 1, warning: 1 })
    expect(report.rows.map(({ row }) => row)).toEqual([2, 3, 41, 42, 43])
  })

  it("fills a client's gaps from rows far below her first", async () => {
    const [, ...others] = manyClients(450).split('\n')
    const hers = [
      'Ada,ada@example.org',
      ...others,
      'Ada,ada@example.org,0171 3920011',
      'Ada,,0171 3920011,Late',
    ]
    const { counts } = await run('clients', ['Name,Email,Phone,Notes', ...hers].join('\n'))
    expect(counts).toMatchObject({ create: 451, match: 2, complete: 0 })
    expect((await clients())[0]).toMatchObject({ name: 'Ada', phone: '+491713920011', notes: 'Late' })
  })

  it('is finished by a second run after it broke off', async () => {
    const onProgress = ({ done }) => {
      if (done > 0) throw new Error('Power cut')
    }
    await expect(run('clients', manyClients(450), {}, { onProgress })).rejects.toThrow('Power cut')
    expect(await read.change.count({ where: { entity: 'import' } })).toBe(1)
    expect((await run('clients', manyClients(450))).counts).toMatchObject({ create: 250, match: 200 })
  })

  it('lets a guest book between its batches, and creates nothing twice when run twice at once', async () => {
    let booking
    const onProgress = ({ done }) => done > 0 && (booking ??= book(1))
    await Promise.all([1, 2].map(() => run('clients', manyClients(2000), {}, { onProgress })))
    await booking
    expect(await read.client.count()).toBe(2001)
    expect((await clients()).at(-1).name).toBe('Sample 1999')
  }, 60_000)
})
