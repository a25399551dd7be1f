import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Dialog } from '@/components/ui/dialog'
import type { ConsentForm, ConsultationChoices } from '@/lib/consent/schemas'
import { useAdminQuery } from '../data/use-admin-query'
import { QueryState } from '../kit/query-state'
import { type ConsultationDialogProps, ConsultationForm } from './consultation-form'

/** Records a consultation. Open for as long as it is rendered. */
export function ConsultationDialog(props: ConsultationDialogProps): ReactNode {
  const t = useTranslations('consent')
  const choices = useAdminQuery<ConsultationChoices>('consultations/choices', { fresh: true })
  const form = useAdminQuery<ConsentForm>('consent-form', { fresh: true })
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
