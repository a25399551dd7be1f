import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { MeanwhileNotice } from '@/components/admin/reports/change-log/meanwhile-notice'
import type { Client } from '@/lib/clients/records/schemas'
import { DETAIL_FIELDS, useClientFacts } from './use-client-facts'

/** What a colleague has saved since the form opened. Notes are shown whole, so that they can be copied. */
export function SavedMeanwhile({ opened, current }: { opened: Client; current: Client }): ReactNode {
  const t = useTranslations()
  const facts = useClientFacts()(current)
  const changed = DETAIL_FIELDS.filter((field) => opened[field] !== current[field]).map(
    (field) => facts[field],
  )
  return (
    <MeanwhileNotice version={current.version}>
      {changed.length > 0 && (
        <ul className="mt-2">
          {changed.map(([label, value]) => (
            <li key={label}>
              <span className="font-semibold">{label}:</span> {value || t('changes.unset')}
            </li>
          ))}
        </ul>
      )}
    </MeanwhileNotice>
  )
}
