import { read } from '@/lib/platform/db/read'
import { book } from '../support/bookings'
import { readAdmin } from '../support/clients'
import { previewFile, runFile } from '../support/import-runs'
import { changeSettings, signedInAdmin, useSalon } from '../support/salon'

// The headings are those of other systems' exports. Everyone in the rows is made up.

useSalon()

const table = (...rows) => rows.join('\n')
const clients = () => read.client.findMany({ orderBy: { id: 'asc' } })
const bookings = async () => (await readAdmin(await signedInAdmin(), 'bookings')).sort((a, b) => a.id - b.id)
const openOnes = ({ questions }) => questions.filter(({ answer }) => answer === undefined)

async function importWithoutAsking(kind, file) {
  const report = await runFile(kind, file, { createsTherapists: true })
  expect([openOnes(report), report.counts.skip]).toEqual([[], 0])
  return report
}

describe('clients', () => {
  it.each([
    [
      'Fresha',
      'Client ID,Full Name,Blocked,Block Reason,Gender,Mobile Number,Telephone,Email,Address,Referral Source,Note',
      'c7,Sample Berg,Yes,Never came,Female,,\\+491713920012,berg@example.org,Musterweg 1,Walk-In,Thin skin',
      { isBlocked: true, alert: 'Never came', notes: 'Thin skin\n\nAddress: Musterweg 1' },
    ],
    [
      'Acuity',
      'Client Name,Client Email Address,Client Phone Number,Notes on the Client File,Days Since Last Appointment',
      'Sample Berg,berg@example.org,0171 3920012,No latex,40',
      { email: 'berg@example.org', notes: 'No latex' },
    ],
    [
      'Square',
      'Reference ID,First Name,Last Name,Email Address,Phone Number,Company Name,Birthday,Memo,Square Customer ID,Creation Source,Total Spend,Email Subscription Status',
      ",Sample,Berg,,'+491713920012,,1990-05-17,No latex,ZXQWERTYUIOP,Directory,€120.00,unknown",
      { birthday: '1990-05-17', notes: 'No latex' },
    ],
    [
      'Outlook',
      'First Name,Last Name,Business Phone,Business Phone 2,Home Phone,Mobile Phone,Other Phone,E-mail Address,E-mail 2 Address,E-mail Type,Gender,Priority,Birthday',
      'Sample,Berg,,030 23125021,,,0171 3920012,,berg@example.org,SMTP,Unspecified,Normal,0/0/00',
      { secondPhone: '+493023125021', email: 'berg@example.org', birthday: null },
    ],
    [
      'Outlook in German',
      'Anrede,Vorname,Nachname,Telefon geschäftlich,Telefon (privat),Mobiltelefon,Weiteres Telefon,Geschlecht,Vertraulichkeit',
      'Frau,Sample,Berg,030 23125021,,0171 3920012,,Keine Angabe,Normal',
      { secondPhone: '+493023125021' },
    ],
    [
      'Google',
      'First Name,Last Name,Labels,Phone 1 - Label,Phone 1 - Value,Phone 2 - Value,Phone 3 - Label,Phone 3 - Value',
      'Sample,Berg,* myContacts,Home,,,Mobile,0171 3920012',
      {},
    ],
    [
      'Thunderbird',
      'First Name,Last Name,Display Name,Primary Email,Secondary Email,Work Phone,Mobile Number,Birth Year,Birth Month,Birth Day,Custom 1,Notes',
      'Sample,Berg,Sample Berg,,berg@example.org,030 23125021,0171 3920012,1990,5,7,No latex,',
      {
        secondPhone: '+493023125021',
        email: 'berg@example.org',
        birthday: '1990-05-07',
        notes: 'Custom 1: No latex',
      },
    ],
    [
      'Thunderbird in German',
      'Vorname,Nachname,Anzeigename,Tel. dienstlich,Mobil-Tel.-Nr.,Geburtsjahr,Geburtsmonat,Geburtstag',
      'Sample,Berg,Sample Berg,,0171 3920012,,5,7',
      { birthday: '--05-07' },
    ],
    [
      'a list with several columns of notes',
      'Name,Handy,Allergien,Medikamente,Notiz,Bemerkung',
      'Sample Berg,0171 3920012,Latex,nein,Kommt früh,Mag Tee',
      { alert: 'Allergien: Latex', notes: 'Kommt früh\n\nMag Tee' },
    ],
  ])('loses nothing of %s', async (_, headings, row, expected) => {
    const { counts } = await importWithoutAsking('clients', table(headings, row))
    expect(await clients()).toMatchObject([{ name: 'Sample Berg', phone: '+491713920012', ...expected }])
    expect(counts.warning).toBe(0)
  })

  it("warns of a third number, a second address and a spreadsheet's error", async () => {
    const { rows } = await previewFile(
      'clients',
      table(
        'Name,Handy,Telefon,Telefon 3,E-Mail,E-Mail 2,Geburtstag',
        'Sample,0171 3920011,030 23125021,030 23125022,a@example.org,b@example.org,#BEZUG!',
      ),
    )
    expect(rows[0].warnings).toEqual([
      expect.stringContaining('spreadsheet error #BEZUG!'),
      'Telefon 3: there is no field left for “+493023125022”.',
      'E-Mail 2: there is no field left for “b@example.org”.',
    ])
  })
})

describe('a column that no field takes', () => {
  it.each([
    ['Draht', '0171 3920012', 'phone', { phone: '+491713920012' }],
    ['Post', 'berg@example.org', 'email', { email: 'berg@example.org' }],
    ['Anschrift', 'Musterweg 1', 'details', { notes: 'Anschrift: Musterweg 1' }],
    ['Besonderes', 'Latex', 'details', { notes: 'Besonderes: Latex' }],
    ['Stillt', 'ja', 'details', { notes: 'Stillt: ja' }],
    ['Haut', 'Typ2', 'details', { notes: 'Haut: Typ2' }],
    ['PLZ', '10115', 'details', { notes: 'PLZ: 10115' }],
    ['Besonderes', 'Latex', 'ignore', { notes: '' }],
  ])('is a question if it is like %s: %s', async (heading, cell, answer, expected) => {
    const file = table(`Name;Notiz;${heading}`, 'Other;;', `Sample;;${cell}`)
    const asked = await runFile('clients', file)
    expect(openOnes(asked)).toMatchObject([
      { topic: 'leftOut', subject: '3', message: expect.stringContaining(cell) },
    ])
    expect(asked.questions[0].options.map(({ value }) => value)).toContain(answer)
    expect([asked.rows.length, await clients()]).toEqual([2, []])
    const { questions } = await runFile('clients', file, { choices: { columns: { 3: answer } } })
    expect([questions[0].answer, (await clients())[1]]).toMatchObject([answer, expected])
  })

  it('is none if it holds dates, amounts, marks or codes', async () => {
    const file = table(
      'Name;Zuletzt;Ausgegeben;Newsletter;Karte;Besuche',
      'Sample;03.04.2026;1.204,50 €;ja;K-104;12',
    )
    expect((await previewFile('clients', file)).questions).toEqual([])
  })
})

describe('bookings', () => {
  const FRESHA =
    'Appt. ref.,Client,Team member,Status,Scheduled date,Category,Service,Duration (mins),Appt. slot,Location'

  it("takes Fresha's New as booked, and its Walk-In as nobody", async () => {
    const row = (ref, name) =>
      `${ref},${name},Nour,New,"3 Apr 2027, 10:05am",Feet,Foot care,1h,10:05:00-11:05:00,Main`
    await importWithoutAsking('bookings', table(FRESHA, row('F1', 'Sample Berg'), row('F2', 'Walk-In')))
    expect(await bookings()).toMatchObject([{ status: 'confirmed' }, { status: 'confirmed', clientId: null }])
  })

  it("keeps the notes of a visit's later rows, and puts her allergy and second number on her record", async () => {
    await runFile('clients', 'Name;Handy\nSample;0171 3920011')
    const row = (time, notes) => `A1001;Sample;0171 3920011;030 23125021;01.04.2027 ${time};Aa;30;${notes}`
    const { rows } = await importWithoutAsking(
      'bookings',
      table(
        'Ref;Name;Handy;Festnetz;Datum;Leistung;Dauer;Notiz;Allergien',
        row('10:00', ';'),
        row('10:30', 'Kein Wachs;Latex'),
        row('10:30', 'Mehr;'),
      ),
    )
    expect(await bookings()).toMatchObject([{ note: 'Kein Wachs' }])
    expect(await clients()).toMatchObject([{ alert: 'Allergien: Latex', secondPhone: '+493023125021' }])
    expect(rows[2].warnings).toEqual([expect.stringContaining('Mehr')])
  })

  it('never counts imported requests towards the cap', async () => {
    await changeSettings({ maxOpenRequests: 10 })
    const rows = Array.from({ length: 12 }, (_, n) => `Sample ${n},${10 + n}.05.2027 10:00,Aa,30,pending`)
    await importWithoutAsking('bookings', table('Name,Date,Service,Duration,Status', ...rows))
    await book(1)
    expect(await read.booking.count({ where: { status: 'pending' } })).toBe(13)
  })

  it.each([
    [
      'Acuity',
      'Start Time,End Time,Timezone,First Name,Last Name,Phone,Email,Type,Calendar,Appointment Price,Paid?,Notes,Date Scheduled,Scheduled By,Appointment ID,Canceled',
      '"April 3, 2027 10:30 am","April 3, 2027 11:00 am",Europe/Berlin,Sample,Berg,0171 3920012,,Brows,Nour,25.00,no,Late,2027-01-02,a client,19001,no',
      { status: 'confirmed', price: 25, note: 'Late' },
    ],
    [
      'Square',
      'location_type,location_name,status,service,start,end,client_name,client_phone,staff,note_from_client,note_from_business',
      'business,Main,cancelled_by_buyer,Brows,2027-04-03 10:30,2027-04-03 11:00,Sample Berg,0171 3920012,Nour,Sorry,Ill',
      { status: 'cancelled', remark: 'Sorry', note: 'Ill' },
    ],
    [
      'Calendly',
      'User Name,Invitee Name,Invitee Time Zone,Text Reminder Number,Event Type Name,Start Date & Time,End Date & Time,Event Created Date & Time,Canceled,Question 1,Response 1,Marked as No-Show,User Email,Event UUID',
      'Nour,Sample Berg,Central European Time,+49 171 3920012,Brows,2027-04-03 10:30 am,2027-04-03 11:00 am,2027-01-02 01:40 am,false,Allergies?,Latex,Yes,nour@example.org,e1',
      { cancelReason: 'no-show', note: 'Question 1: Allergies?\nResponse 1: Latex' },
    ],
  ])('loses nothing of %s', async (_, headings, row, expected) => {
    await importWithoutAsking('bookings', table(headings, row))
    const visit = {
      name: 'Sample Berg',
      phone: '+491713920012',
      date: '2027-04-03',
      time: '10:30',
      duration: 30,
    }
    expect(await bookings()).toMatchObject([{ ...visit, serviceName: 'Brows', ...expected }])
    expect(await read.therapist.count({ where: { name: 'Nour' } })).toBe(1)
  })
})

it("asks about a location only if it holds the guest's number", async () => {
  const file = (location) =>
    table(
      'Invitee Name,Event Type Name,Start Date & Time,Duration,Location',
      `Sample Berg,Brows,2027-04-03 10:30 am,30,${location}`,
    )
  expect((await previewFile('bookings', file('Sample Studio'))).questions).toEqual([])
  expect(openOnes(await runFile('bookings', file('+49 171 3920012')))).toMatchObject([{ subject: '5' }])
  await runFile('bookings', file('+49 171 3920012'), { choices: { columns: { 5: 'phone' } } })
  expect(await bookings()).toMatchObject([{ phone: '+491713920012' }])
})

it("keeps Fresha's clean-up time, and a service that is not bookable online", async () => {
  await importWithoutAsking(
    'services',
    table(
      'Service Name,Retail Price,Duration,Extra Time,Category Name,Online Booking',
      'Gel,50.00,1h,10m blocked time after,Nails,Enabled',
      'Model,0.00,45m,,Nails,Disabled',
    ),
  )
  expect(await read.service.findMany({ where: { isLine: true }, orderBy: { id: 'asc' } })).toMatchObject([
    { cleanupMinutes: 10, isBookableOnline: true },
    { cleanupMinutes: 0, isBookableOnline: false },
  ])
})

it("orders Google's numbers by their labels", async () => {
  const headings = [1, 2, 3].map((n) => `Phone ${n} - Label,Phone ${n} - Value`)
  await runFile(
    'clients',
    table(`Name,${headings}`, 'Sample,Work Fax,030 23125001,Home,030 23125002,Mobile,0171 3920012'),
  )
  expect(await clients()).toMatchObject([{ phone: '+491713920012', secondPhone: '+493023125002' }])
})

it("reads a home-made list's words that other systems use for their bookkeeping", async () => {
  const file = table(
    'Name;Kategorie;Herzschrittmacher;Privat;Guthaben',
    'Sample;Stammkundin;1;030 23125001;50,00 €',
  )
  expect(openOnes(await runFile('clients', file))).toMatchObject([{ subject: '4' }, { subject: '5' }])
  await runFile('clients', file, { choices: { columns: { 4: 'phone', 5: 'details' } } })
  expect(await clients()).toMatchObject([
    {
      phone: '+493023125001',
      alert: 'Herzschrittmacher: 1',
      notes: 'Guthaben: 50,00 €\nKategorie: Stammkundin',
    },
  ])
})

it("takes Acuity's label for a no-show", async () => {
  await runFile(
    'bookings',
    table('Name,Start Time,Type,Duration,Label', 'Sample,2026-04-03 10:30,Brows,30,No Show'),
  )
  expect(await bookings()).toMatchObject([{ status: 'cancelled', cancelReason: 'no-show' }])
})

it('keeps an open price open, and warns of a visit ahead for nothing', async () => {
  await runFile('services', 'Name;Preis;Dauer\nBeine;ab 120;60')
  const visits = ['', 'ab 45', '130', '0,00'].map(
    (price, at) => `Sample;${at + 1}.4.2027 10:00;Beine;${price}`,
  )
  const { rows } = await runFile('bookings', table('Name;Datum;Behandlung;Preis', ...visits))
  expect(await read.bookingLine.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    { listPriceMills: 120_000, priceKind: 'from' },
    { listPriceMills: 45_000, priceKind: 'from' },
    { listPriceMills: 130_000, priceKind: 'fixed' },
    { listPriceMills: 0, priceKind: 'fixed' },
  ])
  expect(rows[3].warnings).toEqual([expect.stringContaining('pay nothing')])
})

it('does not take a first row in Arabic digits for headings', async () => {
  const choices = { columns: { 1: 'name', 2: 'price', 3: 'duration' } }
  const { counts } = await previewFile('services', 'تنظيف\t٢٥٠\t٦٠\nحواجب\t٥٠\t١٥', choices)
  expect(counts.create).toBe(2)
})
