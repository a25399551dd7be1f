import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'
import type { Client } from '@/lib/clients/schemas'
import { DETAIL_FIELDS, useClientFacts } from './use-client-facts'

/** What a colleague has saved since the form opened. Notes are shown whole, so that they can be copied. */
export function SavedMeanwhile({ opened, current }: { opened: Client; current: Client }): ReactNode {
  const t = useTranslations()
  const facts = useClientFacts()(current)
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), [current.version])
  const changed = DETAIL_FIELDS.filter((field) => opened[field] !== current[field]).map(
    (field) => facts[field],
  )
  if (changed.length === 0) return null

  return (
    <div ref={frame}>
      <Notice tone="warning">
        <p>{t('changes.meanwhile')}</p>
        <ul className="mt-2">
          {changed.map(([label, value]) => (
            <li key={label}>
              <span className="font-semibold">{label}:</span> {value || t('changes.unset')}
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  )
}
