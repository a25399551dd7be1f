'use client'

import { Download } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { RecordSheet } from '@/components/admin/clients/consent/record-sheet'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { PrintButton } from '@/components/ui/print-button'
import type { ClientExport } from '@/lib/clients/privacy/export-schemas'
import { saveFile } from '@/lib/platform/http/save-file'
import { DataSheet } from './data-sheet'

/** Saves the data under the client's id, since a name would stay in the browser's list of downloads. */
function download(data: ClientExport): void {
  const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' })
  saveFile(file, `client-${data.client.id}.json`)
}

export function DataScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations()
  // The server notes each of these reads in the change log.
  const query = useAdminQuery('GET /admin/clients/{id}/data', { params: { id }, once: true })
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
