import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController, useForm } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import type { BodyOf } from '@/lib/platform/http/calls'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type Equipment, newEquipment } from '@/lib/salon/team/equipment-schemas'
import type { ServiceGroup } from './service-groups'
import { ServicePicker } from './service-picker'

interface EquipmentDialogProps {
  /** The equipment to edit. Without it, the dialog adds a new piece. */
  equipment?: Equipment
  groups: ServiceGroup[]
  onClose(): void
}

export function EquipmentDialog({ equipment, groups, onClose }: EquipmentDialogProps): ReactNode {
  const t = useTranslations()
  const form = useForm({
    resolver: formResolver(newEquipment),
    defaultValues: equipment ?? { name: '', units: 1, serviceIds: [] },
  })
  const { errors } = form.formState
  const { field: services } = useController({ control: form.control, name: 'serviceIds' })
  const save = useScheduleEdit({
    send: (body: BodyOf<'POST /admin/equipment'>) =>
      equipment
        ? adminRequest('PUT /admin/equipment/{id}', {
            params: { id: equipment.id },
            body: { ...body, version: equipment.version },
          })
        : adminRequest('POST /admin/equipment', { body }),
    success: t('equipment.saved'),
    failure: t('equipment.saveFailed'),
    form,
    onSuccess: onClose,
  })

  return (
    <FormDialog
      open
      onClose={onClose}
      title={t(equipment ? 'equipment.edit' : 'equipment.add')}
      description={t('equipment.hint')}
      busy={save.isPending}
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
    >
      <div className="grid grid-cols-[1fr_7rem] gap-3">
        <Field label={t('common.name')} error={errors.name?.message} required>
          <Input maxLength={120} autoComplete="off" {...form.register('name')} />
        </Field>
        <Field label={t('equipment.units')} error={errors.units?.message} required>
          <Input inputMode="numeric" autoComplete="off" {...form.register('units')} />
        </Field>
      </div>
      <h3 className="-mb-2 eyebrow text-muted">{t('equipment.neededFor')}</h3>
      <ServicePicker
        label={t('equipment.neededFor')}
        groups={groups}
        value={services.value.map(Number)}
        onChange={services.onChange}
        error={errors.serviceIds?.message}
      />
    </FormDialog>
  )
}
