import type { BookingDraft } from '@/lib/bookings/core/server/commit/booking-draft'
import type { PlacedLine } from '@/lib/bookings/core/server/placed-lines'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { AppError } from '@/lib/platform/http/errors'
import { isSignature, sign } from '@/lib/platform/runtime/tokens'

const PURPOSE = 'booking-undo'
const INSTANTS = ['startsAt', 'arrivedAt']

/** What an update cannot name, and Undo must bring back: the lines with their booked terms, and the arrival. */
export interface Former extends Required<Pick<BookingDraft, 'arrivedAt'>> {
  lines: PlacedLine[]
}

function signedPart({ id, createdAt, version }: BookingRow, payload: string): string {
  return `${id} ${createdAt.getTime()} ${version} ${payload}`
}

/** Wraps up a booking's former lines, since a removed one is stored nowhere. It holds until the next change. */
export function undoToken({ lines, arrivedAt }: BookingRow, after: BookingRow): string {
  const payload = Buffer.from(JSON.stringify({ lines, arrivedAt })).toString('base64url')
  return `${payload}.${sign(PURPOSE, signedPart(after, payload))}`
}

export function openUndoToken(token: string, booking: BookingRow): Former {
  const [payload = '', signature = ''] = token.split('.')
  if (!isSignature(signature, PURPOSE, signedPart(booking, payload))) throw new AppError('stale')
  return JSON.parse(Buffer.from(payload, 'base64url').toString(), (key, value: unknown) =>
    INSTANTS.includes(key) && typeof value === 'string' ? new Date(value) : value,
  ) as Former
}
