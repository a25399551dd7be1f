import { read } from '@/lib/platform/db/read'
import type { ImportReport } from '@/lib/transfer/import/schemas'
import { undoImport } from '@/lib/transfer/undo/server/undo-import'
import { runFile } from '../support/import-runs'
import { calendar, event } from '../support/phone-files'
import { useSalon } from '../support/salon'

useSalon()

const MOVED = expect.stringContaining('another start')

beforeEach(() => runFile('services', 'Name;Preis;Dauer\nAchseln;39;10'))

function anna(start: string, ...lines: string[]): string {
  const defaults = ['UID:4k2j@google.com', 'SUMMARY:Anna Achseln']
  return event(...lines, ...defaults, `DTSTART;TZID=Europe/Berlin:${start}00`)
}

function importEvents(...events: string[]): Promise<ImportReport> {
  return runFile('bookings', calendar(...events))
}

it('knows an event whose title names the client differently, and says whose booking it stays', async () => {
  await importEvents(anna('20270310T1000'))
  const { rows } = await importEvents(anna('20270310T1000', 'SUMMARY:Anna Berg Achseln'))
  expect(rows).toMatchObject([{ outcome: 'match', warnings: [expect.stringContaining('for Anna and')] }])
  expect(await read.client.findMany()).toMatchObject([{ name: 'Anna' }])
})

it('knows the past and coming dates of a series that has got another time of day', async () => {
  await importEvents(anna('20270222T1000', 'RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=2'))
  const { rows } = await importEvents(anna('20270222T1100', 'RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=3'))
  expect(rows).toMatchObject([
    { outcome: 'match', warnings: [MOVED] },
    { outcome: 'match', warnings: [MOVED] },
    { outcome: 'create', values: { date: '2027-03-22', time: '11:00' } },
  ])
})

it('knows the later dates that Google has split off a series', async () => {
  await importEvents(anna('20270308T1000', 'RRULE:FREQ=WEEKLY;COUNT=3'))
  const { counts } = await importEvents(
    anna('20270308T1000', 'RRULE:FREQ=WEEKLY;UNTIL=20270314T225959Z'),
    anna('20270315T1400', 'RRULE:FREQ=WEEKLY;COUNT=2', 'UID:4k2j_R20270315T090000@google.com'),
  )
  expect(counts).toMatchObject({ create: 0, match: 3 })
})

it('books a past event anew once it has been dragged to a coming day', async () => {
  await importEvents(anna('20270222T1000'))
  expect((await importEvents(anna('20270322T1000'))).counts).toMatchObject({ create: 1 })
  expect((await importEvents(anna('20270322T1000'))).counts).toMatchObject({ create: 0, match: 1 })
})

it('undoes only what the later export added, which can then be imported again', async () => {
  await importEvents(anna('20270308T1000', 'RRULE:FREQ=WEEKLY;COUNT=2'))
  const longer = anna('20270308T1000', 'RRULE:FREQ=WEEKLY;COUNT=3')
  const { importId } = await importEvents(longer)
  await undoImport(importId ?? 0, { user: null, now: new Date() })
  expect(await read.booking.count()).toBe(2)
  expect((await importEvents(longer)).counts).toMatchObject({ create: 1, match: 2 })
})
