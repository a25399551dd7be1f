'use client'

import { LockKeyhole } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { buttonClass } from '@/components/ui/button-class'
import { FormEditor } from './form-editor'

export function FormScreen(): ReactNode {
  const t = useTranslations('consent.form')
  const restricted = useTranslations('rights.restricted')('title')
  const query = useAdminQuery('GET /admin/consent-form', { fresh: true })
  return (
    <div className="max-w-6xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')}>
        <Link
          href="/admin/consent/restricted"
          prefetch={false}
          className={buttonClass({ variant: 'secondary' })}
        >
          <LockKeyhole aria-hidden />
          {restricted}
        </Link>
      </PageHeader>
      <QueryState query={query} failure={t('loadFailed')}>
        {(form) => <FormEditor saved={form} />}
      </QueryState>
    </div>
  )
}
