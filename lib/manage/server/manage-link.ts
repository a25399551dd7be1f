import type { Rows } from '@/lib/db/types'
import { publicUrl } from '@/lib/runtime/environment'
import { isSignature, sign } from '@/lib/runtime/tokens'

const PURPOSE = 'manage booking'

type Signed = Pick<Rows.Booking, 'id' | 'createdAt'>

/** With the instant, a link does not open a later booking that gets the same id after a restore. */
function signedPart({ id, createdAt }: Signed): string {
  return `${id} ${createdAt.getTime()}`
}

export function manageToken(booking: Signed): string {
  return `${booking.id}.${sign(PURPOSE, signedPart(booking))}`
}

/** The guest's own page. The token is in the fragment, which reaches no server log and no referrer. */
export function manageUrl(booking: Signed & Pick<Rows.Booking, 'locale'>): string {
  return `${publicUrl()}/${booking.locale}/visit#${manageToken(booking)}`
}

/** The booking that a token claims to open. Only `opensBooking` says whether it does. */
export function claimedBookingId(token: string): number | undefined {
  const [, id] = /^([1-9]\d{0,8})\./.exec(token) ?? []
  return id ? Number(id) : undefined
}

export function opensBooking(token: string, booking: Signed): boolean {
  return isSignature(token.slice(token.indexOf('.') + 1), PURPOSE, signedPart(booking))
}
