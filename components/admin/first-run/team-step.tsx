import { PenLine, Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId } from 'react'
import { useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { Avatar } from '@/components/admin/kit/avatar'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { useEditor } from '@/components/admin/salon/catalog/use-editor'
import { groupServices } from '@/components/admin/salon/team/service-groups'
import { TherapistDialog } from '@/components/admin/salon/team/therapist-dialog'
import { useOpeningHours, useTherapists } from '@/components/admin/salon/team/use-team'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { isUnnamed } from '@/lib/salon/team/is-unnamed'
import { newTherapist, type Therapist } from '@/lib/salon/team/schemas'
import { ContinueButton, StepBar } from './step-bar'
import { useFinishStep } from './use-finish-step'
import { useKeptInTab } from './use-kept-in-tab'

const named = newTherapist.pick({ name: true })

/** Names the first therapist, who in a one-person salon is the owner. `children` stand before the step's buttons. */
function OwnName({ therapist, children }: { therapist: Therapist; children: ReactNode }): ReactNode {
  const t = useTranslations()
  const formId = useId()
  const { firstName } = useCurrentUser()
  const salonName = useSalonFacts().name
  const initial = { name: isUnnamed(therapist, salonName) ? (firstName ?? '') : therapist.name }
  const { form } = useRecordForm(named, initial)
  const forget = useKeptInTab('team', form, initial)
  const { finish, isFinishing } = useFinishStep('team')
  const { id, version } = therapist
  const save = useAdminMutation({
    send: ({ name }: { name: string }) =>
      adminRequest('PUT /admin/therapists/{id}', { params: { id }, body: { name, version } }),
    failure: t('team.saveFailed'),
    form,
    onSuccess() {
      forget()
      finish()
    },
  })
  return (
    <>
      <form
        id={formId}
        method="post"
        noValidate
        onSubmit={form.handleSubmit((body) => save.mutate(body))}
        className="flex flex-col gap-5"
      >
        <ChangedMeanwhile
          entity="therapist"
          fields={{ name: therapist.name }}
          isSaving={!hasErrorCode(save.error, 'stale')}
        />
        <Field
          label={t('firstRun.team.ownName')}
          hint={t('firstRun.team.ownNameHint')}
          error={form.formState.errors.name?.message}
          required
        >
          <Input dir="auto" autoComplete="given-name" {...form.register('name')} />
        </Field>
      </form>
      {children}
      <StepBar step="team">
        <ContinueButton form={formId} busy={save.isPending || isFinishing} />
      </StepBar>
    </>
  )
}

function Colleagues({ therapists }: { therapists: Therapist[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const list = useAdminQuery('GET /admin/price-list')
  const openingHours = useOpeningHours()
  const { editing, open, close } = useEditor(therapists)
  return (
    <section className="mt-8 border-t pt-6">
      <h2 className="heading text-2xl">{t('firstRun.team.colleagues')}</h2>
      <p className="mt-1 mb-4 text-sm text-muted">{t('firstRun.team.colleaguesHint')}</p>
      <ul className="mb-4 divide-y border-y empty:hidden">
        {therapists.map((therapist) => (
          <li key={therapist.id} className="flex items-center gap-3 py-2">
            <Avatar name={therapist.name} imageUrl={null} />
            <bdi className="me-auto min-w-0 font-semibold wrap-anywhere">{therapist.name}</bdi>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t('catalog.editOf', { name: therapist.name })}
              onClick={() => open(therapist)}
            >
              <PenLine aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
      <QueryState query={list} failure={t('priceEditor.loadFailed')}>
        {({ categories, services }) => (
          <>
            <Button variant="secondary" onClick={() => open()}>
              <Plus aria-hidden />
              {t('team.add')}
            </Button>
            {editing && openingHours && (
              <TherapistDialog
                therapist={editing.current}
                groups={groupServices(categories, services, locale)}
                openingHours={openingHours}
                onClose={close}
              />
            )}
          </>
        )}
      </QueryState>
    </section>
  )
}

export function TeamStep(): ReactNode {
  const t = useTranslations('team')
  return (
    <QueryState query={useTherapists()} failure={t('loadFailed')}>
      {(therapists) => {
        const [first, ...others] = therapists.filter(({ isActive }) => isActive)
        const colleagues = <Colleagues therapists={others} />
        if (first) return <OwnName therapist={first}>{colleagues}</OwnName>
        return (
          <>
            {colleagues}
            <StepBar step="team" />
          </>
        )
      }}
    </QueryState>
  )
}
