'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'
import { isSame } from '@/lib/changes/is-same'
import type { ChangedEntity } from '@/lib/changes/kinds'
import { ChangeLines } from './change-lines'

interface ChangedMeanwhileProps {
  entity: ChangedEntity
  /** The record's fields, under the change log's names, when the form opened and now. */
  before: Record<string, unknown>
  after: Record<string, unknown>
}

/** For a refused save: lists what someone else has saved, before a second try goes over it. */
export function ChangedMeanwhile({ entity, before, after }: ChangedMeanwhileProps): ReactNode {
  const t = useTranslations('changes')
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), [])

  const changes = Object.entries(after)
    .filter(([field, to]) => !isSame(before[field], to))
    .map(([field, to]) => [field, { from: before[field], to }] as const)
  if (changes.length === 0) return null
  return (
    <div ref={frame}>
      <Notice tone="warning">
        <p>{t('meanwhile')}</p>
        <ChangeLines entity={entity} action="updated" fields={Object.fromEntries(changes)} />
      </Notice>
    </div>
  )
}
