'use client'

import { Download } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { PrintButton } from '@/components/catalog/print-button'
import { Button } from '@/components/ui/button'
import { saveFile } from '@/lib/api/save-file'
import type { ClientExport } from '@/lib/privacy/export-schemas'
import { RecordSheet } from '../consent/record-sheet'
import { useAdminQuery } from '../data/use-admin-query'
import { BackLink } from '../kit/back-link'
import { PageHeader } from '../kit/page-header'
import { QueryState } from '../kit/query-state'
import { DataSheet } from './data-sheet'

/** The file's name does not name her, since it outlives the file in the browser's list of downloads. */
function download(data: ClientExport): void {
  const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' })
  saveFile(file, `client-${data.client.id}.json`)
}

export function DataScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations()
  const query = useAdminQuery<ClientExport>(`clients/${id}/data`, { fresh: true })
  return (
    <div className="max-w-3xl print:max-w-none">
      <QueryState query={query} failure={t('rights.data.loadFailed')}>
        {(data) => (
          <>
            <div className="print:hidden">
              <BackLink to={`/admin/clients/${id}`}>{t('consent.toClient')}</BackLink>
              <PageHeader
                title={t('rights.data.title')}
                action={<PrintButton>{t('consent.print')}</PrintButton>}
              >
                <Button variant="secondary" onClick={() => download(data)}>
                  <Download aria-hidden />
                  {t('rights.data.download')}
                </Button>
              </PageHeader>
              <p className="mb-4 text-sm text-muted">{t('rights.data.hint')}</p>
            </div>
            <DataSheet data={data} />
            {data.consultations.map((record) => (
              <div key={record.id} className="mt-5 break-before-page print:mt-0">
                <RecordSheet record={record} />
              </div>
            ))}
          </>
        )}
      </QueryState>
    </div>
  )
}
