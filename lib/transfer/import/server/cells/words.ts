import type { DESK_SOURCES } from '@/lib/bookings/core/constants'
import type { Billing } from '@/lib/bookings/courses/places'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import type { PriceKind } from '@/lib/salon/catalog/price-kinds'
import type { BookingStatus } from '@/lib/scheduling/booking-status'
import type { Cell } from '../read/grid'

/** Strips case, accents, spaces and punctuation from a cell, so that `E-Mail` and `email` are one word. */
export function wordKey(cell: Cell): string {
  return fold(String(cell).slice(0, 200)).replace(/[^\p{L}\p{N}]/gu, '')
}

/** Looks a cell up among the spellings of each value, which are separated by commas. */
function vocabulary<Value extends string>(
  spellings: Record<Value, string>,
): (cell: Cell) => Value | undefined {
  const values = new Map(
    Object.entries<string>(spellings).flatMap(([value, words]) =>
      [value, ...words.split(',')].map((word) => [wordKey(word), value as Value] as const),
    ),
  )
  return (cell) => values.get(wordKey(cell))
}

const readStatusName = vocabulary<BookingStatus | 'no-show'>({
  pending:
    'new, open, requested, unconfirmed, not confirmed, awaiting confirmation, tentative, nicht bestätigt, anfrage, onay bekliyor, offen, neu, angefragt, ausstehend, unbestätigt, bekliyor, beklemede, yeni, قيد الانتظار, جديد, معلق',
  confirmed:
    'booked, accepted, approved, scheduled, arrived, started, checked in, bestätigt, gebucht, geplant, onaylandı, onaylı, مؤكد, محجوز',
  completed:
    'complete, done, finished, paid, checked out, erledigt, abgeschlossen, erschienen, wahrgenommen, durchgeführt, attended, bezahlt, tamamlandı, geldi, مكتمل, منتهي, تم',
  cancelled:
    'canceled, declined, rejected, late cancellation, cancellation, storno, absage, storniert, abgesagt, fällt aus, entfällt, abgelehnt, iptal, iptal edildi, ملغى, ملغاة',
  'no-show':
    'did not show, missed, nicht erschienen, nicht gekommen, nicht da, nicht wahrgenommen, gelmedi, لم تحضر, لم يحضر',
})

/** Reads a status. Many systems add by whom or when: "Cancelled by client", "Storniert (spät)". */
export function readStatus(cell: Cell): BookingStatus | 'no-show' | undefined {
  const addition =
    / ?\(.*\)$| (by|von|vom|durch) .+$|^((von|vom|durch) .+|.+ tarafından|kurzfristig) (?=\S+$)/i
  return (
    readStatusName(cell) ??
    readStatusName(String(cell).slice(0, 200).replaceAll('_', ' ').trim().replace(addition, ''))
  )
}

export const readSource = vocabulary<(typeof DESK_SOURCES)[number] | 'online'>({
  online: 'website, web, internet, online booking, web sitesi, الموقع',
  phone: 'telephone, call, telefon, telefonisch, anruf, الهاتف',
  whatsapp: 'واتساب',
  instagram: 'insta, ig, instagram dm, إنستغرام, إنستجرام, انستا',
  'walk-in': 'in person, vor ort, laufkundschaft, salonda, في الصالون',
  other: 'sonstiges, diğer, أخرى',
})

export const readPriceKind = vocabulary<PriceKind>({
  fixed: 'festpreis, ثابت, sabit',
  from: 'ab, ابتداءً من, başlangıç',
  'on-request': 'auf anfrage, عند الطلب, talep üzerine',
})

export const readBilling = vocabulary<Billing>({
  'per-visit':
    'paid per visit, per session, unpaid, pro termin, pro sitzung, zahlung pro termin, einzeln, nein, no, seans başına, seans başına ödeme, الدفع عند كل جلسة',
  prepaid:
    'paid, in advance, upfront, bezahlt, vorkasse, vorab, im voraus, im voraus bezahlt, ja, yes, peşin, peşin ödendi, ödendi, مدفوعة, مدفوعة مسبقًا',
  instalments:
    'installments, paid in instalments, raten, ratenzahlung, in raten, taksit, taksitle ödeme, تقسيط, الدفع بالتقسيط',
})

/** What other systems write in place of the name of a guest who gave none. */
export const readWalkIn = vocabulary({ 'walk-in': 'walk-in client, laufkundschaft, laufkunde' })

/** The last word of a name by which variants of one treatment differ. */
export const readSize = vocabulary({
  size: 'kurz, mittel, mittellang, lang, extralang, klein, groß, short, medium, long, small, large, s, m, l, xl, kısa, orta, uzun, küçük, büyük, قصير, متوسط, طويل, صغير, كبير',
})

const readLanguageName = vocabulary<Locale>({
  de: 'german, deutsch, almanca, الألمانية',
  en: 'english, englisch, ingilizce, الإنجليزية',
  ar: 'arabic, arabisch, arapça, العربية, عربي',
  tr: 'turkish, türkisch, türkçe, التركية',
})

export function readLanguage(cell: Cell): Locale | undefined {
  return readLanguageName(String(cell).replace(/^(\w\w)[-_]\w\w$/, '$1'))
}

const readAnswer = vocabulary({
  yes: 'y, true, 1, x, active, enabled, ja, j, wahr, aktiv, evet, doğru, aktif, نعم, مفعّلة',
  no: 'n, false, 0, inactive, disabled, archived, archiviert, deaktiviert, nein, falsch, inaktiv, hayır, yanlış, pasif, لا, غير مفعّلة',
})

export function readYesNo(cell: Cell): boolean | undefined {
  const answer = readAnswer(cell)
  return answer && answer === 'yes'
}

/** The label of a row that adds up those above it. */
export const readTotal = vocabulary({
  total:
    'totals, grand total, subtotal, sum, summe, gesamt, gesamtsumme, toplam, genel toplam, المجموع, الإجمالي',
})
