import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ErasurePreview } from '@/lib/clients/privacy/schemas'
import { formatDate, formatNumber, isolate } from '@/lib/platform/i18n/format'

const COUNTED = ['treatmentNotes', 'memberships', 'courses', 'messages', 'waitingEntries', 'mails'] as const

function Part({ title, lines }: { title: string; lines: (string | false | null)[] }): ReactNode {
  return (
    <section>
      <h3 className="font-semibold">{title}</h3>
      <ul className="mt-1 list-disc space-y-1 ps-5 marker:text-rose">
        {lines.map((line) => line && <li key={line}>{line}</li>)}
      </ul>
    </section>
  )
}

/** Lists what erasing a client removes and what it keeps. */
export function ErasureSummary({ preview }: { preview: ErasurePreview }): ReactNode {
  const t = useTranslations('rights')
  const locale = useLocale()
  const { counts, restrictedUntil, spared } = preview
  const counted = COUNTED.filter((kind) => counts[kind] > 0).map(
    (kind) => `${t(`parts.${kind}`)} (${formatNumber(counts[kind], locale)})`,
  )
  return (
    <>
      <Part title={t('erase.goes')} lines={[t('erase.details'), counted.join(' · '), t('erase.traces')]} />
      <Part
        title={t('erase.stays')}
        lines={[
          counts.bookings > 0 && t('erase.figures', { number: formatNumber(counts.bookings, locale) }),
          restrictedUntil && t('erase.restricted', { date: formatDate(restrictedUntil, locale, 'medium') }),
          spared.length > 0 && t('erase.spared', { names: spared.map(isolate).join(' · ') }),
          t('erase.backups'),
        ]}
      />
    </>
  )
}
