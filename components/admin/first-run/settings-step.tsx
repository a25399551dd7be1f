import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { FormProvider, useController } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { focusNext } from '@/components/admin/salon/catalog/price-list/focus-next'
import { type FormValue, formValue } from '@/components/admin/salon/settings/controls'
import { SettingControl } from '@/components/admin/salon/settings/setting-control'
import type { SettingValues } from '@/components/admin/salon/settings/unsaved-settings'
import { putSettings } from '@/components/admin/salon/settings/use-section-save'
import { isSame } from '@/lib/platform/audit/is-same'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import type { FirstRunStep } from '@/lib/reports/first-run/steps'
import { type SettingsRecord, settingsUpdate } from '@/lib/salon/settings/schemas'
import type { EditableSetting, Settings } from '@/lib/salon/settings/settings'
import { ContinueButton, StepBar } from './step-bar'
import { useFinishStep } from './use-finish-step'
import { useKeptInTab } from './use-kept-in-tab'

interface StepSettingProps {
  name: EditableSetting
  stored: Settings
  label?: string
  onChange?(value: FormValue): void
}

/** A setting's control, inside a `SettingsStep`. */
export function StepSetting({ name, stored, label, onChange }: StepSettingProps): ReactNode {
  const { field, fieldState } = useController<SettingValues>({ name })
  return (
    <SettingControl
      {...{ name, stored, label }}
      value={field.value as FormValue}
      onChange={(value) => {
        onChange?.(value)
        field.onChange(value)
      }}
      isInvalid={fieldState.invalid}
      error={fieldState.error?.message}
    />
  )
}

interface SettingsStepProps {
  step: FirstRunStep
  names: EditableSetting[]
  /** Gives the values that the form starts with in place of stored ones. */
  propose?(stored: Settings): SettingValues
  children(stored: Settings): ReactNode
}

function SettingsForm(props: SettingsStepProps & { stored: SettingsRecord }): ReactNode {
  const { step, names, propose, stored, children } = props
  const t = useTranslations('settings')
  const facts = useSalonFacts()
  const initial: SettingValues = {
    ...Object.fromEntries(names.map((name) => [name, formValue(name, stored)])),
    ...propose?.(stored),
  }
  const { form } = useRecordForm(settingsUpdate, initial)
  const forget = useKeptInTab(step, form, initial)
  const { finish, isFinishing } = useFinishStep(step)
  const element = useRef<HTMLFormElement>(null)
  // Follow the loaded settings, so that the later steps have the new currency even after a lost reply.
  const updateFacts = useEffectEvent(() => facts.update(stored))
  useEffect(() => updateFacts(), [stored.version])

  const save = useScheduleEdit({
    send: (edits: SettingValues) => putSettings(edits, stored),
    failure: t('saveFailed'),
    form,
    onSuccess(saved) {
      forget()
      // Bookings that the new hours put in conflict are listed first, and she goes on with a second press.
      if (saved.affectedBookings.length === 0) finish()
    },
  })
  // The controls give the form no element to focus, so the first faulty one is looked up.
  useEffect(() => {
    const faulty = element.current?.querySelector<HTMLElement>('[aria-invalid=true]')
    faulty?.focus({ preventScroll: true })
    // Focus alone can leave the message below the field behind the step's buttons.
    faulty?.scrollIntoView({ block: 'center' })
  }, [form.formState.submitCount, save.error])

  function submit(): void {
    const edited = names.filter((name) => !isSame(form.getValues(name), formValue(name, stored)))
    if (edited.length === 0) return finish()
    save.mutate(Object.fromEntries(edited.map((name) => [name, form.getValues(name)])))
  }

  return (
    <FormProvider {...form}>
      <form
        ref={element}
        method="post"
        noValidate
        onKeyDown={focusNext}
        onSubmit={form.handleSubmit(submit)}
        className="flex flex-col gap-5"
      >
        <ChangedMeanwhile
          entity="settings"
          fields={Object.fromEntries(names.map((name) => [name, stored[name]]))}
          isSaving={!hasErrorCode(save.error, 'stale')}
        />
        {children(stored)}
        <StepBar step={step}>
          <ContinueButton busy={save.isPending || isFinishing} />
        </StepBar>
      </form>
    </FormProvider>
  )
}

/** A step that edits some of the settings, and saves them on going on. */
export function SettingsStep(props: SettingsStepProps): ReactNode {
  const t = useTranslations('settings')
  const settings = useAdminQuery('GET /admin/settings', { fresh: true, keepPrevious: true })
  return (
    <QueryState query={settings} failure={t('loadFailed')}>
      {(stored) => <SettingsForm {...props} stored={stored} />}
    </QueryState>
  )
}
