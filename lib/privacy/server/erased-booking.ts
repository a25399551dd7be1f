import { AppError } from '@/lib/api/errors'
import type { Rows } from '@/lib/db/types'
import type { Locale } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import ar from '@/messages/ar/erased.json'
import de from '@/messages/de/erased.json'
import en from '@/messages/en/erased.json'
import tr from '@/messages/tr/erased.json'

const WORDS = { ar, de, en, tr }

/** No form accepts an empty name, so it marks an erased client's booking. */
export const NAMELESS = { name: '', email: null, phone: null, searchText: '' }

type Named = Pick<Rows.Booking, 'name'>

export function isErased({ name }: Named): boolean {
  return name === NAMELESS.name
}

export function guestName(booking: Named, locale: Locale): string {
  return isErased(booking) ? WORDS[locale].guest : booking.name
}

/** Whether an export wrote this in place of her name. */
export function standsForErased(name: string): boolean {
  return Object.values(WORDS).some(({ guest }) => guest === name)
}

export function refuseErased(): never {
  throw new AppError('conflict', { message: phrase('erased.locked') })
}

/** Only the status of a past visit can still be put right. Anything else could name her again, or hold a time. */
export function assertChangeable(booking: Rows.Booking, update: object, now: Date): void {
  if (!isErased(booking)) return
  const isStatusOnly = Object.entries(update).every(
    ([field, value]) =>
      value === undefined || ['status', 'cancelReason', 'overbook', 'version'].includes(field),
  )
  if (!isStatusOnly || booking.startsAt > now) refuseErased()
}
