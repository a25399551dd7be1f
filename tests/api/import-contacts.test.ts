import iconv from 'iconv-lite'
import { read } from '@/lib/platform/db/read'
import { previewFile, runFile } from '../support/import-runs'
import { ANDROID_CARD, calendar, card, PHONE_BOOK } from '../support/phone-files'
import { useSalon } from '../support/salon'

useSalon()

async function namesIn(file: string | Buffer): Promise<unknown[]> {
  return (await previewFile('clients', file)).rows.map(({ values }) => values.name)
}

it('reads the cards of Android, an iPhone, version 4 and Outlook, with the mobile number first', async () => {
  const { rows } = await runFile('clients', PHONE_BOOK)
  expect(await read.client.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    {
      name: 'İpek Yılmaz',
      phone: '+491713920021',
      secondPhone: '+493023125021',
      notes: 'Kein Wachs;\nnur Zucker',
      instagram: 'ipek.y',
      birthday: '1991-07-09',
    },
    {
      name: 'ليلى حداد',
      phone: '+491713920022',
      email: 'layla@example.org',
      notes: 'Empfindlich, bitte\nvorsichtig; danke',
      instagram: 'layla.h',
      birthday: '--12-31',
    },
    {
      name: 'Anna Berg',
      phone: '+491713920023',
      instagram: 'anna.berg',
      birthday: '--04-03',
      notes: 'Am Markt 1, Berlin',
    },
    { name: 'Jördis Müller', phone: '+491713920024', secondPhone: '+493023125024', birthday: '1988-04-03' },
    { name: 'Pizzeria Roma', phone: '+493023125026' },
  ])
  expect(rows.flatMap(({ warnings }) => warnings)).toEqual([expect.stringContaining('23125025')])
  expect((await runFile('clients', PHONE_BOOK)).counts).toMatchObject({ create: 0, match: 5 })
})

it.each(['de', 'ar', 'tr'] as const)('fills the same fields when the report is in %s', async (locale) => {
  const { rows, columns, questions } = await runFile('clients', PHONE_BOOK, { dryRun: true, locale })
  const inEnglish = await previewFile('clients', PHONE_BOOK)
  expect(rows.map(({ values }) => values.name)).toEqual(inEnglish.rows.map(({ values }) => values.name))
  expect(columns.map(({ field }) => field)).toEqual(inEnglish.columns.map(({ field }) => field))
  expect(questions).toEqual([])
})

it('keeps a nickname in the notes, unless it is her only name', async () => {
  await runFile('clients', card('FN:Anna Berg', 'NICKNAME:Anni') + card('NICKNAME:Lulu'))
  expect(await read.client.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    { name: 'Anna Berg', notes: '"Anni"' },
    { name: 'Lulu', notes: '' },
  ])
})

it('takes only the chosen contacts, and still lists all', async () => {
  const { rows, contacts } = await previewFile('clients', PHONE_BOOK, { contacts: [3, 1] })
  expect(rows.map(({ row, values }) => `${row} ${values.name}`)).toEqual(['1 İpek Yılmaz', '3 Anna Berg'])
  expect(contacts).toHaveLength(5)
  expect(contacts?.[3]).toEqual({
    number: 4,
    name: 'Jördis Müller',
    phone: '0171 3920024',
    details: 'Berg GmbH',
  })
  expect((await previewFile('clients', PHONE_BOOK, { contacts: [] })).rows).toEqual([])
  await expect(previewFile('clients', PHONE_BOOK, { contacts: [6] })).rejects.toThrow('noSuchContact')
})

it('reads other encodings and line ends, and a fold inside a character', async () => {
  const text = card('FN:Jördis Müßig')
  const bytes = Buffer.from(text)
  const cut = bytes.indexOf('ö') + 1
  const files = [
    iconv.encode(text, 'windows-1252'),
    iconv.encode(text, 'utf-16'),
    `\ufeff\n${text.replaceAll('\r\n', '\r')}`,
    Buffer.concat([bytes.subarray(0, cut), Buffer.from('\r\n '), bytes.subarray(cut)]),
  ]
  for (const file of files) expect(await namesIn(file)).toEqual(['Jördis Müßig'])
})

it.each(['\r', '\n', '\r\r\n', ' \r\n'])(
  'joins the soft line breaks of lines that end in %j',
  async (end) => {
    const { rows } = await previewFile('clients', ANDROID_CARD.replaceAll('\r\n', end))
    expect(rows).toEqual((await previewFile('clients', ANDROID_CARD)).rows)
  },
)

it('passes over groups and faulty lines, and reports a card without a name', async () => {
  const file = card('FN:Familie', 'KIND:group') + card('FN;X="open:Mira', 'TEL;=') + card('TEL:0171 3920027')
  expect((await previewFile('clients', file)).rows).toMatchObject([
    { outcome: 'create', values: { name: 'Mira' } },
    { outcome: 'skip', reasons: ['The name is missing.'] },
  ])
})

it('refuses a file that is cut off or of another kind, and names the cause', async () => {
  await expect(previewFile('clients', PHONE_BOOK.slice(0, -20))).rejects.toThrow('errors.incomplete')
  await expect(previewFile('bookings', PHONE_BOOK)).rejects.toThrow('contactsElsewhere')
  await expect(previewFile('clients', calendar())).rejects.toThrow('calendarElsewhere')
})

it("keeps a surname that is not shown, Android's nickname and an address that is only a label", async () => {
  const nickname = 'X-ANDROID-CUSTOM:vnd.android.cursor.item/nickname;Idi;1;;;'
  await runFile('clients', card('N:Kern;Ida', 'FN:Ida', nickname, 'LABEL:Am Markt 1'))
  expect(await read.client.findMany()).toMatchObject([{ name: 'Ida Kern', notes: 'Am Markt 1\n"Idi"' }])
})
