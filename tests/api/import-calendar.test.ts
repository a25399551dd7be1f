import { read } from '@/lib/platform/db/read'
import type { Choices, RowReport } from '@/lib/transfer/import/schemas'
import { previewFile, runFile } from '../support/import-runs'
import { calendar, event, OUTLOOK_ZONE, titled } from '../support/phone-files'
import { useSalon } from '../support/salon'

useSalon()

const ANNA = 'Anna Berg Achseln'

beforeEach(async () => {
  const lines = ['Achseln;39;10', 'Bikinizone;59;20', 'Kur kurz;9;5', 'Kur lang;9;5']
  await runFile('services', ['Name;Preis;Dauer', ...lines].join('\n'))
})

async function rowsOf(events: string[], choices?: Choices): Promise<RowReport[]> {
  return (await previewFile('bookings', calendar(...events), choices)).rows
}

async function startsOf(...events: string[]): Promise<string[]> {
  return (await rowsOf(events)).map(({ values }) => `${values.date} ${values.time}`)
}

function repeating(rule: string, ...lines: string[]): string {
  return titled(ANNA, 'DTSTART;TZID=Europe/Berlin:20270315T100000', `RRULE:${rule}`, ...lines)
}

describe('times', () => {
  it.each([
    ['DTSTART:20270701T080000Z', '10:00'],
    ['DTSTART:20270701T100000', '10:00'],
    ['DTSTART;TZID=Europe/Istanbul:20270701T110000', '10:00'],
    ['DTSTART;TZID="GMT Standard Time":20270701T090000', '10:00'],
  ])('reads %s as salon time', async (start, time) => {
    expect(await rowsOf([titled(ANNA, start), OUTLOOK_ZONE])).toMatchObject([
      { values: { date: '2027-07-01', time }, warnings: [] },
    ])
  })

  it('warns of a zone that is unknown or whose definition never ends', async () => {
    const endless = OUTLOOK_ZONE.replace('FREQ=YEARLY', 'FREQ=SECONDLY')
    expect(
      await rowsOf([endless, titled(ANNA, 'DTSTART;TZID=GMT Standard Time:20270701T090000')]),
    ).toMatchObject([{ values: { time: '09:00' }, warnings: [expect.stringContaining('GMT Standard Time')] }])
  })

  it('takes the length from the end, the duration or the catalogue', async () => {
    const rows = await rowsOf([
      titled('Ada Achseln', 'DTEND:20270310T094500Z'),
      titled('Bea Achseln', 'DURATION:PT1H15M'),
      titled('Cem Achseln'),
    ])
    expect(rows.map(({ values }) => values.duration)).toEqual([45, 75, 10])
  })

  it('reports an all-day event and one without a start, once each', async () => {
    const rows = await rowsOf([
      titled(ANNA, 'DTSTART;VALUE=DATE:20270310', 'RRULE:FREQ=YEARLY'),
      titled('Bea Achseln', 'DTSTART:soon'),
    ])
    expect(rows).toMatchObject([
      { outcome: 'skip', values: { name: 'Bea Achseln' }, reasons: [expect.stringContaining('start')] },
      { outcome: 'skip', values: { name: ANNA }, reasons: ['An all-day event is no booking.'] },
    ])
  })
})

describe('repeats', () => {
  it('keeps the time across a clock change, without removed dates and with moved and cancelled ones', async () => {
    const replacing = (original: string, ...lines: string[]): string =>
      event(`UID:${ANNA}`, `RECURRENCE-ID${original}`, ...lines)
    const rows = await rowsOf([
      replacing(':20270405T080000Z', 'DTSTART:20270406T120000Z'),
      repeating('FREQ=WEEKLY;UNTIL=20270412T080000Z', 'EXDATE;TZID=Europe/Berlin:20270322T100000'),
      replacing(';TZID=Europe/Berlin:20270412T000000', 'DTSTART:20270412T080000Z', 'STATUS:CANCELLED'),
    ])
    expect(rows.map(({ values }) => `${values.date} ${values.time} ${values.status}`)).toEqual([
      '2027-03-15 10:00 confirmed',
      '2027-03-29 10:00 confirmed',
      '2027-04-06 14:00 confirmed',
      '2027-04-12 10:00 cancelled',
    ])
  })

  it.each([
    ['FREQ=WEEKLY;COUNT=3;INTERVAL=2;BYDAY=MO,TH;WKST=SU', ['03-15', '03-18', '03-29']],
    ['FREQ=MONTHLY;BYDAY=3MO;COUNT=3', ['03-15', '04-19', '05-17']],
    ['FREQ=MONTHLY;COUNT=3;BYDAY=MO;BYSETPOS=3', ['03-15', '04-19', '05-17']],
    ['FREQ=DAILY;UNTIL=20270316', ['03-15', '03-16']],
  ])('follows %s', async (rule, days) => {
    expect(await startsOf(repeating(rule))).toEqual(days.map((day) => `2027-${day} 10:00`))
  })

  it('cuts an endless rule a year from today, and says so', async () => {
    const rows = await rowsOf([repeating('FREQ=MONTHLY')])
    expect(rows.at(-1)?.values.date).toBe('2028-02-15')
    expect(rows.flatMap(({ warnings }) => warnings)).toEqual([expect.stringContaining('1 Mar 2028')])
  })

  it.each([
    'FREQ=SECONDLY',
    'FREQ=DAILY;BYHOUR=1,2,3',
    'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
    'FREQ=MONTHLY;INTERVAL=48;BYDAY=5MO;BYMONTH=2;BYMONTHDAY=1',
    'FREQ=DAILY;INTERVAL=999999999999',
    'often',
  ])('takes only the first date of %s, with a warning', async (rule) => {
    expect(await rowsOf([repeating(rule)])).toMatchObject([
      { warnings: [expect.stringContaining('first date')] },
    ])
  })

  it('refuses repeats that would not fit in memory', async () => {
    const long = ['DTSTART:19800101T100000', 'RRULE:FREQ=DAILY', `DESCRIPTION:${'ش'.repeat(2000)}`]
    await expect(rowsOf([titled(ANNA, ...long)])).rejects.toThrow('tooManyRepeats')
  })

  it('knows each date again after one of them has been moved', async () => {
    const file = calendar(repeating('FREQ=WEEKLY;COUNT=3'))
    expect((await runFile('bookings', file)).counts).toMatchObject({ create: 3 })
    const moved = event(`UID:${ANNA}`, 'RECURRENCE-ID:20270322T090000Z', 'DTSTART:20270323T120000Z')
    const later = calendar(repeating('FREQ=WEEKLY;COUNT=3'), moved)
    expect((await runFile('bookings', later, { locale: 'tr' })).counts).toMatchObject({ create: 0, match: 3 })
  })
})

describe('titles', () => {
  it.each([
    ['Anna Müller Achseln', 'Anna Müller', 'Achseln', ''],
    ['Termin: achseln mit Anna-Lena Lang 💅', 'Anna-Lena Lang', 'Achseln', ''],
    ['Mira Lang Kur kurz', 'Mira Lang', 'Kur kurz', ''],
    ['ليلى حداد - Achseln', 'ليلى حداد', 'Achseln', ''],
    ['Anna Achseln zahlt bar', 'Anna', 'Achseln', 'Anna Achseln zahlt bar'],
    ['Bikini - Elif', 'Elif', 'Bikinizone', 'Bikini - Elif'],
    ['Neukundin: Anna Achseln', 'Anna', 'Achseln', 'Neukundin: Anna Achseln'],
    ['Achseln bei Sara - Anna', 'Anna', 'Achseln', 'Achseln bei Sara - Anna'],
    ['İpek’in Achseln randevusu', 'İpek', 'Achseln', ''],
  ])('reads "%s"', async (title, name, service, note) => {
    const { rows } = await runFile('bookings', calendar(titled(title)))
    expect(rows).toMatchObject([{ values: { name, service } }])
    expect(await read.booking.findFirst()).toMatchObject({ note })
  })

  it('warns of a guessed treatment until it is confirmed', async () => {
    const events = [titled('Bikini - Elif')]
    expect(await rowsOf(events)).toMatchObject([{ warnings: [expect.stringContaining('guess')] }])
    expect(await rowsOf(events, { titles: { 'Bikini - Elif': 'Bikinizone' } })).toMatchObject([
      { values: { name: 'Elif' }, warnings: [] },
    ])
  })

  it("makes one visit of two treatments, which share the event's length", async () => {
    await runFile('bookings', calendar(titled('Anna Achseln + Bikinizone', 'DURATION:PT1H')))
    expect(
      await read.booking.findMany({ include: { lines: { orderBy: { position: 'asc' } } } }),
    ).toMatchObject([{ name: 'Anna', lines: [{ duration: 20 }, { duration: 40 }] }])
  })

  it('skips a title that names no treatment or two that fit, until one is assigned', async () => {
    const events = [titled('Zahnarzt'), titled('Mira Kur'), titled(ANNA)]
    const outcomes = async (choices?: Choices): Promise<string[]> =>
      (await rowsOf(events, choices)).map(
        ({ outcome, values }) => `${outcome} ${values.name} ${values.service}`,
      )
    expect(await outcomes()).toEqual(['skip Zahnarzt ', 'skip Mira Kur ', 'create Anna Berg Achseln'])
    expect(await outcomes({ titles: { Zahnarzt: 'ignore' }, otherTitles: 'kur-lang' })).toEqual([
      'skip Zahnarzt ',
      'create Mira Kur lang',
      'create Anna Berg Achseln',
    ])
    await expect(outcomes({ otherTitles: 'Zahn' })).rejects.toThrow('noSuchService')
    await expect(outcomes({ titles: { Arzt: 'ignore' } })).rejects.toThrow('noSuchTitle')
  })

  it('finds a number, an attendee and an absence, and keeps the description', async () => {
    const file = calendar(
      titled('Abgesagt: Elif 0171 3920031 Achseln'),
      titled(
        'Bikinizone',
        'ORGANIZER:mailto:salon@example.org',
        'ATTENDEE;CN=Salon:mailto:salon@example.org',
        'ATTENDEE;CN="Mira Berg";PARTSTAT=ACCEPTED:mailto:mira@example.org',
        'DESCRIPTION:Seit 03.04.2026<br>Tel. <b>+49 171 3920032</b>',
        'BEGIN:VALARM\r\nDESCRIPTION:Reminder\r\nDURATION:PT5M\r\nEND:VALARM',
      ),
    )
    await runFile('bookings', file)
    expect(await read.booking.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
      { name: 'Elif', phone: '+491713920031', status: 'cancelled' },
      {
        name: 'Mira Berg',
        phone: '+491713920032',
        email: 'mira@example.org',
        note: 'Seit 03.04.2026\nTel. +49 171 3920032',
      },
    ])
  })
})
