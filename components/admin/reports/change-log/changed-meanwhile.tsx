'use client'

import type { ReactNode } from 'react'
import { isSame } from '@/lib/platform/audit/is-same'
import type { ChangedEntity } from '@/lib/platform/audit/kinds'
import { ChangeLines } from './change-lines'
import { MeanwhileNotice } from './meanwhile-notice'

interface ChangedMeanwhileProps {
  entity: ChangedEntity
  /** The record's fields, under the change log's names, when the form opened and now. */
  before: Record<string, unknown>
  after: Record<string, unknown>
}

/** After a refused save, lists what a colleague has saved, before a second try overwrites it. */
export function ChangedMeanwhile({ entity, before, after }: ChangedMeanwhileProps): ReactNode {
  const changes = Object.entries(after)
    .filter(([field, to]) => !isSame(before[field], to))
    .map(([field, to]) => [field, { from: before[field], to }] as const)
  return (
    <MeanwhileNotice>
      {changes.length > 0 && (
        <ChangeLines entity={entity} action="updated" fields={Object.fromEntries(changes)} />
      )}
    </MeanwhileNotice>
  )
}
