import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { RecordSheet } from '@/components/admin/clients/consent/record-sheet'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Button } from '@/components/ui/button'
import { PrintButton } from '@/components/ui/print-button'
import type { Consultation } from '@/lib/clients/consent/schemas'

/** Shows a restricted record. It has no URL of its own, so that only a deliberate press opens it. */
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
