import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { PrintButton } from '@/components/catalog/print-button'
import { Button } from '@/components/ui/button'
import type { Consultation } from '@/lib/consent/schemas'
import { RecordSheet } from '../consent/record-sheet'
import { PageHeader } from '../kit/page-header'

/** It has no address of its own, so that only a deliberate press opens it. */
export function OpenedRecord({ record, onClose }: { record: Consultation; onClose(): void }): ReactNode {
  const t = useTranslations()
  return (
    <div className="max-w-3xl print:max-w-none">
      <div className="print:hidden">
        <PageHeader
          title={<bdi>{record.clientName}</bdi>}
          subtitle={t('rights.restricted.logged')}
          action={<PrintButton>{t('consent.print')}</PrintButton>}
        >
          <Button autoFocus variant="secondary" onClick={onClose}>
            {t('common.close')}
          </Button>
        </PageHeader>
      </div>
      <RecordSheet record={record} />
    </div>
  )
}
