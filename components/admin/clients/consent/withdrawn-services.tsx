import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ConsultationBrief } from '@/lib/clients/consent/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'

/** Says which of a record's consents the client has withdrawn on another record. */
export function WithdrawnServices({ record }: { record: ConsultationBrief }): ReactNode {
  const t = useTranslations('consent')
  const locale = useLocale()
  return record.withdrawnServices.map(({ id, name, date }) => (
    <span key={id} className="block text-danger">
      {t('withdrawnFrom', { service: inLanguage(name, locale), date: formatDate(date, locale, 'medium') })}
    </span>
  ))
}
