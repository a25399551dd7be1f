'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'
import type { CategoryRecord } from '@/lib/catalog/category-schemas'
import { categoryName } from '@/lib/catalog/category-text'
import { toldFields } from '@/lib/catalog/told-fields'
import { isSame } from '@/lib/changes/is-same'
import { ChangeLines } from '../changes/change-lines'
import type { Editing } from './use-editor'

interface Versioned {
  version: number
  groupId?: number
}

interface ChangedMeanwhileProps extends Editing<Versioned> {
  /** For a service, to name its category. */
  categories?: CategoryRecord[]
}

/** Lists what someone else has saved since the form opened, before a second save goes over it. */
export function ChangedMeanwhile({ opened, current, categories }: ChangedMeanwhileProps): ReactNode {
  const t = useTranslations('catalog')
  const locale = useLocale()
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), [current?.version])
  if (!opened || !current || opened.version === current.version) return null

  function told(record: Versioned): Record<string, unknown> {
    const category = categories?.find(({ id }) => id === record.groupId)
    return toldFields(record, category && categoryName(category, locale))
  }

  const before = told(opened)
  const changes = Object.entries(told(current))
    .filter(([field, to]) => !isSame(before[field], to))
    .map(([field, to]) => [field, { from: before[field], to }] as const)
  return (
    <div ref={frame}>
      <Notice tone="warning">
        <p>{t('changedMeanwhile')}</p>
        <ChangeLines entity="service" action="updated" fields={Object.fromEntries(changes)} />
      </Notice>
    </div>
  )
}
