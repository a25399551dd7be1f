import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useController } from 'react-hook-form'
import { z } from 'zod'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { useSalonTime } from '@/components/admin/kit/data/use-salon-time'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { KindField } from '@/components/admin/salon/devices/kind-field'
import { ProofField, useIsUploadingProof } from '@/components/admin/salon/proofs/proof-field'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { addDays, isPlausibleDate } from '@/lib/platform/time/dates'
import { usualLastDay } from '@/lib/salon/certificates/periods'
import { type Certificate, certificateFields, loggedFields } from '@/lib/salon/certificates/schemas'
import { proofRecord } from '@/lib/salon/proofs/schemas'

const certificateForm = certificateFields.omit({ proofIds: true }).extend({ proofs: z.array(proofRecord) })
type Values = z.output<typeof certificateForm>

interface CertificateDialogProps {
  /** Whom a new certificate is for. */
  therapist?: { id: number; name: string }
  /** The certificate that a new one follows. */
  renews?: Certificate
  /** The certificate to correct. Without it, the dialog adds one. */
  certificate?: Certificate
  onClose(): void
}

/** A renewal is proposed from the day after the old one ends. Any other first day must be read off the document. */
function proposal({ therapist, renews }: CertificateDialogProps, today: string): Values {
  const validFrom = renews && renews.validUntil >= today ? addDays(renews.validUntil, 1) : ''
  const { kind = 'light', issuer = '', holder = therapist?.name ?? '' } = renews ?? {}
  return { kind, issuer, holder, validFrom, validUntil: validFrom && usualLastDay(validFrom), proofs: [] }
}

export function CertificateDialog(props: CertificateDialogProps): ReactNode {
  const { therapist, renews, certificate, onClose } = props
  const t = useTranslations()
  const { today } = useSalonTime()
  const [proposed] = useState(() => proposal(props, today))
  const { kind, issuer, holder, validFrom, validUntil, proofs } = certificate ?? proposed
  const stored = { kind, issuer, holder, validFrom, validUntil, proofs }
  const { form, editsIn } = useRecordForm(certificateForm, stored)
  const { errors, isDirty } = form.formState
  const { field: attached } = useController({ control: form.control, name: 'proofs' })
  const isUploading = useIsUploadingProof()
  const [hasOwnEnd, setOwnEnd] = useState(certificate !== undefined)
  const save = useScheduleEdit({
    send(values: Values) {
      const proofIds = values.proofs.map(({ id }) => id)
      if (!certificate)
        return adminRequest('POST /admin/certificates', {
          body: { ...values, proofIds, therapistId: therapist?.id ?? 0 },
        })
      const { proofs: edited, ...edits } = editsIn(values)
      return adminRequest('PUT /admin/certificates/{id}', {
        params: { id: certificate.id },
        body: { ...edits, proofIds: edited && proofIds, version: certificate.version },
      })
    },
    success: t('certificates.saved'),
    failure: t('certificates.saveFailed'),
    form,
    onSuccess: onClose,
  })

  function proposeEnd(): void {
    const from = form.getValues('validFrom')
    if (!hasOwnEnd && isPlausibleDate(from))
      form.setValue('validUntil', usualLastDay(from), { shouldDirty: true, shouldValidate: true })
  }

  return (
    <FormDialog
      onClose={onClose}
      size="sm"
      title={t(`certificates.${certificate ? 'edit' : renews ? 'renew' : 'add'}`)}
      description={certificate && t('certificates.editHint')}
      busy={save.isPending}
      isDirty={isDirty}
      submitDisabled={isUploading}
      onSubmit={form.handleSubmit((values) => save.mutate(values))}
    >
      <ChangedMeanwhile entity="certificate" fields={loggedFields(stored)} isSaving={save.isPending} />
      <KindField error={errors.kind?.message} {...form.register('kind')} />
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('changes.fields.validFrom')} error={errors.validFrom?.message} required>
          <Input type="date" max="2199-12-31" {...form.register('validFrom', { onChange: proposeEnd })} />
        </Field>
        <Field label={t('changes.fields.validUntil')} error={errors.validUntil?.message} required>
          <Input
            type="date"
            max="2199-12-31"
            {...form.register('validUntil', { onChange: () => setOwnEnd(true) })}
          />
        </Field>
      </div>
      <Field label={t('changes.fields.issuer')} error={errors.issuer?.message} required>
        <Input maxLength={200} autoComplete="off" {...form.register('issuer')} />
      </Field>
      <Field label={t('changes.fields.holder')} error={errors.holder?.message} required>
        <Input maxLength={120} autoComplete="off" {...form.register('holder')} />
      </Field>
      <ProofField value={attached.value} onChange={attached.onChange} />
    </FormDialog>
  )
}
