import { shortName } from '@/lib/messaging/calendar/short-name'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { eventsIn } from '@/tests/support/calendars'
import { visitCalendar } from './visit-calendar'

const NOW = new Date('2027-03-01T08:00:00Z')
const BOOKING = {
  ...{ id: 7, createdAt: NOW, version: 1, status: 'confirmed', locale: 'ar' },
  ...{ startsAt: new Date('2027-03-28T08:00:00Z'), endsAt: new Date('2027-03-28T09:00:00Z') },
}

async function fileFor(settings) {
  return (await visitCalendar(BOOKING, { ...DEFAULT_SETTINGS, ...settings }, NOW)).content
}

it('Arabic survives folding, wherever the fold falls', async () => {
  for (const padding of ['', 'a', 'aa', 'aaa']) {
    const name = `${padding}${'صالون الماس للتجميل 💎 '.repeat(5)}والليزر`
    const bytes = Buffer.from(await fileFor({ name }))
    const lines = bytes.toString().split('\r\n')
    expect(lines.filter((line) => line.startsWith(' ')).length).toBeGreaterThan(3)
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75)
    expect(eventsIn(bytes)).toMatchObject([{ summary: `موعد في ${name}`, start: '2027-03-28T08:00:00Z' }])
  }
})

it('a download is published, and invites nobody', async () => {
  expect(eventsIn(await fileFor({}))).toMatchObject([{ method: 'PUBLISH', attendees: [] }])
})

it('markup, separators and line breaks in a name stay text', async () => {
  const name = '<b>"A"</b>; B, C\\n\r\nEND:VEVENT\nBEGIN:VEVENT'
  const shown = '<b>"A"</b>; B, C\\n END:VEVENT BEGIN:VEVENT'
  expect(eventsIn(await fileFor({ name, email: 'salon@example.org' }))).toMatchObject([
    { summary: `موعد في ${shown}`, location: `${shown}, Berlin`, status: 'CONFIRMED' },
  ])
})

it.each([
  ['Anna Maria Beispiel', 'Anna B.'],
  ['İpek', 'İpek'],
  ['ليلى الخطيب', 'ليلى خ.'],
  ['Mia\n(Özer)', 'Mia Ö.'],
])('%j is shortened to %j', (name, short) => expect(shortName(name)).toBe(short))
