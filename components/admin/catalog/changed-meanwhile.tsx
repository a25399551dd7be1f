'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'
import { editsBetween, flatten } from '@/lib/catalog/edits'
import { isLocale } from '@/lib/i18n/locales'
import type { MessageKey } from '@/lib/i18n/message-types'
import type { Editing } from './use-editor'

/** Lists what someone else has saved since the form opened, before a second save goes over it. */
export function ChangedMeanwhile({ opened, current }: Editing<{ version: number }>): ReactNode {
  const t = useTranslations()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), [current?.version])
  if (!opened || !current || opened.version === current.version) return null

  function describe([path, value]: [string, unknown]): ReactNode {
    // A service has `name.de` where a category has `nameDe`.
    const [, field, suffix] = /^(.+?)(?:\.?(en|ar|de|tr|En|Ar|De|Tr))?$/.exec(path) ?? []
    const key = `catalog.fields.${field}` as MessageKey
    if (!t.has(key)) return null
    const language = suffix?.toLowerCase()
    const isPlain = ['string', 'number'].includes(typeof value) && !path.startsWith('image')
    return (
      <li key={path} className="line-clamp-2">
        <span className="font-semibold">
          {t(key)}
          {isLocale(language) && ` (${t(`admin.languages.${language}`)})`}
        </span>
        {isPlain && (
          <>
            : <bdi>{String(value)}</bdi>
          </>
        )}
        {typeof value === 'boolean' && `: ${t(value ? 'catalog.yes' : 'catalog.no')}`}
      </li>
    )
  }

  return (
    <div ref={frame}>
      <Notice tone="warning">
        <p>{t('catalog.changedMeanwhile')}</p>
        <ul className="mt-2">{Object.entries(flatten(editsBetween(opened, current))).map(describe)}</ul>
      </Notice>
    </div>
  )
}
