'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { ConsentForm } from '@/lib/consent/schemas'
import { useAdminQuery } from '../data/use-admin-query'
import { PageHeader } from '../kit/page-header'
import { QueryState } from '../kit/query-state'
import { FormEditor } from './form-editor'

export function FormScreen(): ReactNode {
  const t = useTranslations('consent.form')
  const query = useAdminQuery<ConsentForm>('consent-form', { fresh: true })
  return (
    <div className="max-w-6xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <QueryState query={query} failure={t('loadFailed')}>
        {(form) => <FormEditor saved={form} />}
      </QueryState>
    </div>
  )
}
