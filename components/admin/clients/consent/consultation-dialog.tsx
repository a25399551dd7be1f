import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { Dialog } from '@/components/ui/dialog'
import { type ConsultationDialogProps, ConsultationForm } from './consultation-form'

/** Loads the choices and the consent form that recording a consultation needs. */
export function ConsultationDialog(props: ConsultationDialogProps): ReactNode {
  const t = useTranslations('consent')
  const choices = useAdminQuery('GET /admin/consultations/choices', { fresh: true })
  const form = useAdminQuery('GET /admin/consent-form', { fresh: true })
  if (choices.data && form.data) {
    return <ConsultationForm {...props} choices={choices.data} consentForm={form.data} />
  }
  return (
    <Dialog open title={t('record')} onClose={props.onClose}>
      <QueryState<unknown> query={choices.data ? form : choices} failure={t('form.loadFailed')}>
        {() => null}
      </QueryState>
    </Dialog>
  )
}
