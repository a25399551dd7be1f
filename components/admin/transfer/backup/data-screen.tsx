'use client'

import { Upload } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { ExportPanel } from '@/components/admin/transfer/export/export-panel'
import { buttonClass } from '@/components/ui/button-class'
import { BackupPanel } from './backup-panel'

export function DataScreen(): ReactNode {
  const t = useTranslations('backup.screen')
  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="grid items-start gap-3 md:gap-4 xl:grid-cols-2 xl:grid-rows-[auto_1fr]">
        <BackupPanel />
        <div className="min-w-0 xl:row-span-2">
          <ExportPanel />
        </div>
        <Panel title={t('import')}>
          <p className="text-sm text-muted">{t('importHint')}</p>
          <Link
            href="/admin/import"
            prefetch={false}
            className={buttonClass({ variant: 'secondary', className: 'mt-4 max-md:w-full' })}
          >
            <Upload aria-hidden />
            {t('importFile')}
          </Link>
        </Panel>
      </div>
    </>
  )
}
