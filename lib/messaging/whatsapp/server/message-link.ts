import { manageUrl } from '@/lib/bookings/guest/server/guest-link'
import type { Rows } from '@/lib/platform/db/types'
import { formatDate } from '@/lib/platform/i18n/format'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { whatsappLink } from '@/lib/salon/settings/contact-links'
import type { Settings } from '@/lib/salon/settings/settings'

/** Links to a prefilled message in the guest's language, or null without her number. It never names a service. */
export async function messageLink(
  kind: 'confirm' | 'remind' | 'propose',
  booking: Rows.Booking,
  settings: Settings,
  proposedTimes: WallClock[] = [],
): Promise<string | null> {
  if (!booking.phone) return null
  const locale = booking.locale as Locale
  const t = await translatorFor(locale)
  const when = ({ date, time }: WallClock): string =>
    t('whatsapp.texts.when', { date: formatDate(date, locale, 'long'), time })
  // A reminder must not make a request sound confirmed.
  const text = kind === 'remind' && booking.status === 'pending' ? 'remindOfRequest' : kind
  const paragraphs = [
    t('whatsapp.texts.greeting', { name: booking.name }),
    t(`whatsapp.texts.${text}`, {
      salon: settings.name,
      when: when(toWallClock(booking.startsAt.getTime(), settings.timeZone)),
      times: proposedTimes.map((start) => `• ${when(start)}`).join('\n'),
    }),
    `${t('whatsapp.texts.link')}\n${manageUrl(booking)}`,
  ]
  return whatsappLink(booking.phone, paragraphs.join('\n\n'))
}
