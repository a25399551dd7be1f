import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import sharp from 'sharp'
import { MAX_WAITING_DAYS, MAX_WAITING_ENTRIES } from '@/lib/bookings/waiting-list/constants'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { addDays, eachDate } from '@/lib/platform/time/dates'
import { MAX_ROWS } from '@/lib/transfer/import/limits'
import type { Scene } from '../speed/requests'
import type { Caller } from '../support/caller'
import { asCsv, type SampleKind, sampleRows } from '../support/sample-rows'
import { largestCalendar, largestContacts, largeWorkbook } from './format-files'
import { demoSalon, MANY_BOOKINGS, MANY_CLIENTS, type Seed } from './salons'

export interface Load {
  seed: Seed
  /** Does what is not to be measured, and returns the work that is. */
  prepare(scene: Scene): Promise<() => Promise<unknown>>
}

const ORDINARY = demoSalon(2000)

/** Encodes a form, and returns a function that posts it and gives the reply's text. */
async function upload(
  owner: Caller,
  path: string,
  fields: Record<string, string | File>,
  accepted = [200],
): Promise<() => Promise<string>> {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  const encoded = new Response(form)
  const headers = { 'content-type': encoded.headers.get('content-type') ?? '' }
  const body = Buffer.from(await encoded.arrayBuffer())
  return async () => {
    const { status, bytes } = await owner.send('POST', path, body, headers)
    assert(accepted.includes(status), `${path} answered ${status}: ${bytes.toString()}`)
    return bytes.toString()
  }
}

/** Three uploads at once of a progressive JPEG, which is the hardest picture because it is decoded whole. */
function photo(chromaSubsampling: string, leastStored: number): Load {
  return {
    seed: ORDINARY,
    async prepare({ owner }) {
      const bytes = await sharp({ create: { width: 8000, height: 6000, channels: 3, background: '#b76e79' } })
        .jpeg({ progressive: true, chromaSubsampling })
        .toBuffer()
      const image = new File([new Uint8Array(bytes)], 'photo.jpg')
      const send = await upload(owner, '/api/admin/images', { image }, [201, 400])
      return async () => {
        const replies = await Promise.all([send(), send(), send()])
        const stored = replies.filter((reply) => reply.includes('"url"')).length
        console.error(`${stored} of ${replies.length} photos were stored, and the others refused.`)
        assert(stored >= leastStored, 'Too few photos were stored.')
      }
    },
  }
}

const OPEN_DIARIES = 3
const DIARY_REFRESH_MS = 20_000

/** A full list with many different visits. Three diaries are open, and a block is lifted, which frees times. */
const waiting: Load = {
  seed: ORDINARY,
  async prepare({ owner, today, serviceIds }) {
    const list = `/api/admin/waiting-list?date=${addDays(today, 1)}`
    const dates = eachDate(addDays(today, 1), addDays(today, MAX_WAITING_DAYS))
    const week = { date: dates[14], time: '00:00', endDate: dates[20] }
    const block = await owner.json<{ id: number }>('POST', '/api/admin/blocked-slots', week)
    const { length } = await owner.json<unknown[]>('GET', list)
    for (let n = length; n < MAX_WAITING_ENTRIES; n++) {
      const visit = [n, Math.floor(n / serviceIds.length)].map((turn) => serviceIds[turn % serviceIds.length])
      const guest = { name: `Sample ${n}`, email: `waiting${n}@example.org`, phone: `0171 ${3_000_000 + n}` }
      await owner.json('POST', '/api/admin/waiting-list', {
        ...guest,
        serviceIds: [...new Set(visit)],
        dates,
      })
    }
    return async () => {
      await owner.json('DELETE', `/api/admin/blocked-slots/${block.id}`)
      // The list's job begins only when staff can no longer undo their change, which is in the second round.
      for (let round = 0; round < 3; round++) {
        const diaries = Array.from({ length: OPEN_DIARIES }, () => owner.json('GET', list))
        await Promise.all([...diaries, delay(DIARY_REFRESH_MS)])
      }
    }
  },
}

function largestFile(kind: SampleKind, path: string): Load {
  return {
    seed: ORDINARY,
    async prepare({ owner }) {
      const file = new File([asCsv(sampleRows(kind, MAX_ROWS))], `${kind}.csv`)
      const send = await upload(owner, path, { kind, file })
      return async () =>
        assert((await send()).includes(`"counts":{"create":${MAX_ROWS},`), 'Rows are missing.')
    },
  }
}

function previewOf(kind: SampleKind, content: () => string | ArrayBuffer, status = 200): Load {
  return {
    seed: ORDINARY,
    async prepare({ owner }) {
      const [{ slug }] = await owner.json<[{ slug: string }]>('GET', '/api/admin/services')
      const form = { kind, file: new File([content()], kind), choices: JSON.stringify({ otherTitles: slug }) }
      const send = await upload(owner, '/api/admin/imports/preview', form, [status])
      return async () =>
        assert(/"create":\d{5,},"match":0,"skip":0|too_large/.test(await send()), 'Rows are missing.')
    },
  }
}

const VISITORS = 100

/** Visitors from tracked links, all at once, just after an edit has emptied the page cache. */
const rush: Load = {
  seed: ORDINARY,
  prepare:
    async ({ owner, guest }) =>
    async () => {
      await owner.json('PUT', '/api/admin/settings', { city: 'Potsdam' })
      const visit = (_: unknown, n: number): Promise<unknown> =>
        guest.send('GET', `/${LOCALES[n % LOCALES.length]}?utm_source=instagram&fbclid=${n}`, undefined, {
          'accept-encoding': 'gzip, br',
        })
      await Promise.all(Array.from({ length: VISITORS }, visit))
    },
}

export const LOADS: Record<string, Load> = {
  rush,
  photo: photo('4:2:0', 1),
  // A small host has no room for this one, and must refuse it.
  'photo-full-colour': photo('4:4:4', 0),
  waiting,
  'preview-clients': largestFile('clients', '/api/admin/imports/preview'),
  'import-clients': largestFile('clients', '/api/admin/imports'),
  'preview-bookings': largestFile('bookings', '/api/admin/imports/preview'),
  'import-bookings': largestFile('bookings', '/api/admin/imports'),
  'preview-contacts': previewOf('clients', largestContacts),
  'preview-calendar': previewOf('bookings', largestCalendar),
  'preview-xls': previewOf('clients', () => largeWorkbook('xls', 20_000)),
  'preview-ods': previewOf('clients', () => largeWorkbook('ods', 20_000)),
  // A small host has no room for this one, and must refuse it.
  'preview-full-xls': previewOf('clients', () => largeWorkbook('xls', 65_000), 413),
  zone: {
    seed: MANY_BOOKINGS,
    prepare:
      async ({ owner }) =>
      () =>
        owner.json('PUT', '/api/admin/settings', { timeZone: 'Asia/Dubai' }),
  },
  duplicates: {
    seed: MANY_CLIENTS,
    prepare:
      async ({ owner }) =>
      () =>
        owner.json('GET', '/api/admin/clients/duplicates?limit=25'),
  },
}
