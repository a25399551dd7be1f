import { read } from '@/lib/platform/db/read'
import { previewFile, runFile } from '../support/import-runs'
import { calendar, titled } from '../support/phone-files'
import { useSalon } from '../support/salon'

// Reading as many events as the real limit allows would take seconds.
jest.mock('@/lib/transfer/import/limits', () => ({
  ...jest.requireActual<object>('@/lib/transfer/import/limits'),
  MAX_EVENTS: 3,
}))

useSalon()

const ANNA = 'Anna Berg Achseln'
const MEET_RULE = `-::~:~::${'~:'.repeat(36)}~::~:~::-`
const TEAMS_RULE = '_'.repeat(80)

beforeEach(async () => {
  const lines = ['Achseln;39;10', 'Bikinizone;59;20', 'Achseln + Bikinizone;80;24', 'Rücken;ab 45;30']
  await runFile('services', ['Name;Preis;Dauer', ...lines].join('\n'), { choices: { combinations: 'yes' } })
})

it("gives several treatments their combination's price and length, and keeps an open price open", async () => {
  await runFile('bookings', calendar(titled('Anna Achseln, Bikinizone und Rücken')))
  expect(await read.bookingLine.findMany({ orderBy: { position: 'asc' } })).toMatchObject([
    { listPriceMills: 31_840, priceKind: 'fixed', duration: 8 },
    { listPriceMills: 48_160, priceKind: 'fixed', duration: 16 },
    { listPriceMills: 45_000, priceKind: 'from', duration: 30 },
  ])
})

it('warns that an amount in a title is not the price', async () => {
  const { rows } = await previewFile('bookings', calendar(titled('Anna Achseln 30,- €')))
  expect(rows).toMatchObject([{ values: { price: 39 }, warnings: [expect.stringContaining('an amount')] }])
})

it('gives a skipped event no warning about its price', async () => {
  const { rows } = await previewFile('bookings', calendar(titled('Zahnarzt')))
  expect(rows).toMatchObject([{ outcome: 'skip', warnings: [] }])
})

it('refuses more events than the limit, without counting repeats', async () => {
  const events = ['Ada', 'Bea', 'Cem'].map((name) => titled(`${name} Achseln`, 'RRULE:FREQ=DAILY;COUNT=2'))
  expect((await previewFile('bookings', calendar(...events))).counts).toMatchObject({ create: 6 })
  await expect(previewFile('bookings', calendar(...events, titled(ANNA)))).rejects.toMatchObject({
    code: 'too_large',
    message: expect.stringContaining('tooManyEvents'),
  })
})

it.each([
  ['CN=Sara Kaya:mailto:sara@example.org', null, 'Sara Kaya sara@example.org'],
  ['CN=a.berg@example.org:mailto:a.berg@example.org', 'a.berg@example.org', ''],
])('takes the address of %s only if she is the client in the title', async (attendee, email, note) => {
  await runFile('bookings', calendar(titled(ANNA, `ATTENDEE;${attendee}`)))
  expect(await read.booking.findMany()).toMatchObject([{ name: 'Anna Berg', email, note }])
})

it("does not take the salon's own number for the client's", async () => {
  await runFile('bookings', calendar(titled(ANNA, 'DESCRIPTION:Salon: 030 23125000\\nKundin: 0171 3920031')))
  expect(await read.booking.findMany()).toMatchObject([{ phone: '+491713920031' }])
})

it('warns if the name in a title is that of a therapist', async () => {
  const { name } = await read.therapist.findFirstOrThrow()
  const { rows } = await previewFile('bookings', calendar(titled(`${name}: Anna Achseln`)))
  expect(rows).toMatchObject([{ warnings: [expect.stringContaining('on your team')] }])
})

it.each([
  `${MEET_RULE}\\nJoin by phone: +49 30 23125099\\n${MEET_RULE}`,
  `${TEAMS_RULE}\\nMicrosoft Teams\\n${'_'.repeat(32)}\\n+49 30 23125099\\n${TEAMS_RULE}`,
])('keeps the note below the details of an online meeting (%#)', async (details) => {
  await runFile('bookings', calendar(titled(ANNA, `DESCRIPTION:${details}\\nAllergie: Nickel`)))
  expect(await read.booking.findMany()).toMatchObject([{ note: 'Allergie: Nickel', phone: null }])
})

it.each([
  [`${ANNA} abgesagt`, 'cancelled'],
  [`${ANNA} fällt aus`, 'cancelled'],
  [`${ANNA} ❌`, 'cancelled'],
  [`${ANNA} - Ersatz für Absage`, 'confirmed'],
  [`${ANNA} no show`, 'confirmed'],
])('takes "%s" for %s, warns of it and keeps the title', async (title, status) => {
  const { rows } = await runFile('bookings', calendar(titled(title)))
  expect(rows[0].warnings).toEqual([expect.stringContaining('Is the status right?')])
  expect(await read.booking.findMany()).toMatchObject([{ name: 'Anna Berg', status, note: title }])
})

describe("a client's event", () => {
  beforeEach(() => runFile('clients', 'Name;Handy\nAnna Berg;0171 3920011'))

  it.each([
    ['Achseln Anna Berg Gutschein', [], 1],
    ['Achseln Frau Anna Berg', [], 1],
    [ANNA, ['DESCRIPTION:Tochter fährt sie: 0171 3920099'], 1],
    [ANNA, ['DESCRIPTION:Neu, Tel.: 0171 3920099'], 2],
  ])('"%s" with %j goes to client %i', async (title, lines, clientId) => {
    await runFile('bookings', calendar(titled(title, ...lines)))
    expect(await read.booking.findMany()).toMatchObject([{ name: 'Anna Berg', clientId }])
  })

  it('goes to the namesake whose number its description has', async () => {
    await runFile('clients', 'Name;Handy\nAnna Berg;0171 3920012')
    await runFile('bookings', calendar(titled(ANNA, 'DESCRIPTION:Rückruf unter 0171 3920012')))
    expect(await read.booking.findMany()).toMatchObject([{ clientId: 2 }])
  })

  it('is not one whose longer name has another number', async () => {
    await runFile('bookings', calendar(titled('Anna Berg Schmidt Achseln 0171 3920021')))
    expect(await read.booking.findMany()).toMatchObject([{ name: 'Anna Berg Schmidt', clientId: 2 }])
  })
})
