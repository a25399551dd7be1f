import { startDateText } from '@/lib/bookings/core/night-text'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { courseFacts } from '@/lib/bookings/guest/course-facts'
import { askedFor } from '@/lib/bookings/guest/server/asked-for'
import { manageUrl } from '@/lib/bookings/guest/server/guest-link'
import { guestPrice } from '@/lib/bookings/guest/server/guest-price'
import { type Translator, translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { priceText } from '@/lib/salon/catalog/price-text'
import { whatsappLink } from '@/lib/salon/settings/contact-links'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

/** Words the chosen therapist and the price, a line each. */
async function termsText(t: Translator, booking: BookingRow, salon: Salon): Promise<string> {
  const { therapistName } = askedFor(salon, booking)
  const shown = await guestPrice(salon, booking, booking.phone)
  const price = priceText(
    (key, values) => t(`price.${key}`, values),
    shown,
    salon.settings.currency,
    booking.locale as Locale,
  )
  const lines = [
    therapistName && `${t('wizard.therapist')}: ${therapistName}`,
    `${t('wizard.priceWithVat')}: ${price}`,
    shown.mayBeReduced && t('wizard.listPriceNote'),
    ...courseFacts(t, shown, salon.settings.currency, booking.locale as Locale).map(
      ({ label, value }) => `${label}: ${value}`,
    ),
  ]
  return lines.filter(Boolean).join('\n')
}

/** Links to a prefilled message in the guest's language, or null without her number. It never names a service. */
export async function messageLink(
  kind: 'confirm' | 'remind' | 'propose',
  booking: BookingRow,
  salon: Salon,
  proposedTimes: WallClock[] = [],
): Promise<string | null> {
  if (!booking.phone) return null
  const { settings } = salon
  const locale = booking.locale as Locale
  const t = await translatorFor(locale)
  const when = (start: WallClock): string =>
    t('whatsapp.texts.when', { date: startDateText(t, start, locale), time: start.time })
  // A reminder must not make a request sound confirmed.
  const text = kind === 'remind' && booking.status === 'pending' ? 'remindOfRequest' : kind
  const paragraphs = [
    t('whatsapp.texts.greeting', { name: booking.name }),
    t(`whatsapp.texts.${text}`, {
      salon: settings.name,
      when: when(toWallClock(booking.startsAt.getTime(), settings.timeZone)),
      times: proposedTimes.map((start) => `• ${when(start)}`).join('\n'),
    }),
    ...(kind === 'propose' ? [] : [await termsText(t, booking, salon)]),
    `${t('whatsapp.texts.link')}\n${manageUrl(booking, booking.phone)}`,
  ]
  return whatsappLink(booking.phone, paragraphs.join('\n\n'))
}
