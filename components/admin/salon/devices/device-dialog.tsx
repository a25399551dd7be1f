import { Plus, X } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { useFieldArray, type UseFormReturn } from 'react-hook-form'
import type { z } from 'zod'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { Button } from '@/components/ui/button'
import { Field, FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { settingsText } from '@/lib/salon/devices/rules'
import { type Device, MAX_SETTINGS, newDevice } from '@/lib/salon/devices/schemas'
import { KindField } from './kind-field'

const identity = newDevice.omit({ equipmentId: true })
type Identity = z.output<typeof identity>

function SettingsField({
  form,
}: {
  form: UseFormReturn<z.input<typeof identity>, unknown, Identity>
}): ReactNode {
  const t = useTranslations('devices')
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'settings' })
  const errors = form.formState.errors.settings
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="text-sm font-semibold">{t('fields.settings')}</legend>
      <p className="text-sm text-muted">{t('settings.hint')}</p>
      {fields.map(({ id }, index) => (
        <div key={id}>
          <div className="-me-2 grid grid-cols-[1fr_6rem_auto] gap-2">
            <Input
              aria-label={t('settings.name', { number: String(index + 1) })}
              aria-invalid={Boolean(errors?.[index])}
              placeholder={t('settings.namePlaceholder')}
              maxLength={40}
              autoComplete="off"
              {...form.register(`settings.${index}.name`)}
            />
            <Input
              aria-label={t('settings.unit', { number: String(index + 1) })}
              placeholder={t('settings.unitPlaceholder')}
              maxLength={16}
              autoComplete="off"
              {...form.register(`settings.${index}.unit`)}
            />
            <Button
              variant="ghost"
              size="icon"
              aria-label={t('settings.remove', { number: String(index + 1) })}
              onClick={() => remove(index)}
            >
              <X aria-hidden />
            </Button>
          </div>
          <FieldError error={errors?.[index]?.name?.message} />
        </div>
      ))}
      {fields.length < MAX_SETTINGS && (
        <Button
          variant="secondary"
          size="sm"
          className="self-start"
          onClick={() => append({ name: '', unit: '' })}
        >
          <Plus aria-hidden />
          {t('settings.add')}
        </Button>
      )}
    </fieldset>
  )
}

interface DeviceDialogProps {
  /** The device to edit, or what a new file starts from. */
  device: Device | { equipmentId: number; name: string }
  onClose(): void
}

export function DeviceDialog({ device, onClose }: DeviceDialogProps): ReactNode {
  const t = useTranslations()
  const router = useRouter()
  const isNew = !('id' in device)
  const known: Partial<Device> = device
  const { kind = 'light', maker = '', model = '', serialNumber = '', settings = [] } = known
  const stored = {
    ...{ name: device.name, maker, model, serialNumber },
    firstUsedOn: known.firstUsedOn ?? '',
    inspectionMonths: known.inspectionMonths ?? '',
  }
  const { form, editsIn } = useRecordForm(identity, { ...stored, kind, settings })
  const { errors, isDirty } = form.formState
  const save = useScheduleEdit({
    send: (values: Identity) =>
      'id' in device
        ? adminRequest('PUT /admin/devices/{id}', {
            params: { id: device.id },
            body: { ...editsIn(values), version: device.version },
          })
        : adminRequest('POST /admin/devices', { body: { ...values, equipmentId: device.equipmentId } }),
    success: t('devices.saved'),
    failure: t('devices.saveFailed'),
    form,
    onSuccess({ id, affectedBookings }) {
      onClose()
      // Leaving the screen would close the list of affected bookings.
      if (isNew && affectedBookings.length === 0) router.push(`/admin/devices/${id}`)
    },
  })

  const text = (name: 'maker' | 'model' | 'serialNumber'): ReactNode => (
    <Field label={t(`devices.fields.${name}`)} error={errors[name]?.message}>
      <Input maxLength={120} autoComplete="off" {...form.register(name)} />
    </Field>
  )

  return (
    <FormDialog
      onClose={onClose}
      title={t(isNew ? 'devices.add' : 'devices.edit')}
      description={isNew && t('devices.addHint')}
      busy={save.isPending}
      isDirty={isDirty}
      onSubmit={form.handleSubmit((values) => save.mutate(values))}
    >
      <ChangedMeanwhile
        entity="device"
        fields={{ ...stored, deviceKind: kind, deviceSettings: settingsText(settings) }}
        isSaving={save.isPending}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t('common.name')} error={errors.name?.message} required>
          <Input maxLength={120} autoComplete="off" {...form.register('name')} />
        </Field>
        <KindField error={errors.kind?.message} {...form.register('kind')} />
        {text('maker')}
        {text('model')}
        {text('serialNumber')}
        <Field label={t('devices.fields.firstUsedOn')} error={errors.firstUsedOn?.message}>
          <Input type="date" {...form.register('firstUsedOn')} />
        </Field>
        <Field
          label={t('devices.fields.inspectionMonths')}
          hint={t('devices.intervalHint')}
          error={errors.inspectionMonths?.message}
        >
          <Input inputMode="numeric" autoComplete="off" {...form.register('inspectionMonths')} />
        </Field>
      </div>
      <SettingsField form={form} />
    </FormDialog>
  )
}
