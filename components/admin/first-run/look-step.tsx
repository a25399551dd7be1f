import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FormProvider, useController } from 'react-hook-form'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { QueryState } from '@/components/admin/kit/query-state'
import { useIsUploading } from '@/components/admin/kit/use-image-upload'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import { MarkField } from '@/components/admin/website/brand/brand-part'
import { ColorFields } from '@/components/admin/website/brand/color-fields'
import { usePublishedLook } from '@/components/admin/website/brand/use-published-look'
import { useDraftForm } from '@/components/admin/website/editor-context'
import { SaveNotice } from '@/components/admin/website/save-notice'
import { useAutosave } from '@/components/admin/website/use-autosave'
import { useDraftAction } from '@/components/admin/website/use-draft-action'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Switch } from '@/components/ui/switch'
import { formatPercent } from '@/lib/platform/i18n/format'
import type { WebsiteRecord } from '@/lib/salon/website/schemas'
import { StepBar } from './step-bar'
import { useFinishStep } from './use-finish-step'

/**
 * A new website advertises member discounts, which most small salons do not give. The switch comes first, since
 * on a phone she could otherwise publish without having scrolled to it.
 */
function MembershipSwitch({ loaded }: { loaded: WebsiteRecord }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { field } = useController({ control: useDraftForm().control, name: 'settings.showMembership' })
  const { goldPercent, silverPercent } = loaded.draft.settings
  return (
    <div className="mb-3 border-b pb-5">
      <Switch label={t('settings.fields.showMembership')} checked={field.value} onChange={field.onChange} />
      <p className="text-sm text-muted">
        {t('firstRun.look.membership', {
          gold: formatPercent(goldPercent, locale),
          silver: formatPercent(silverPercent, locale),
        })}
      </p>
    </div>
  )
}

function Look({ loaded }: { loaded: WebsiteRecord }): ReactNode {
  const t = useTranslations()
  const autosave = useAutosave(loaded)
  const { finish, isFinishing } = useFinishStep('look')
  const { act, isPending } = useDraftAction(autosave, { onDone: finish })
  const isUploading = useIsUploading()
  usePublishedLook()
  useLeaveWarning(autosave.state === 'saving')

  return (
    <FormProvider {...autosave.form}>
      <LeaveGuard hasUnsaved={!['saved', 'saving'].includes(autosave.state)} />
      <div className="flex flex-col gap-3">
        {loaded.hasChanges && <Notice>{t('firstRun.look.hasDraft')}</Notice>}
        <MembershipSwitch loaded={loaded} />
        <MarkField name="logoUrl" />
        <h2 className="mt-3 text-sm font-semibold">{t('websiteBrand.fields.palette')}</h2>
        <ColorFields />
        <Notice className="mt-2">{t('firstRun.look.sampleTexts')}</Notice>
        <div className="sticky bottom-(--bottom-bar) -mx-2 pb-2 empty:hidden">
          <SaveNotice autosave={autosave} />
        </div>
      </div>
      <StepBar step="look">
        <Button busy={isUploading || isPending || isFinishing} onClick={() => void act('publish')}>
          {t('website.publish.action')}
        </Button>
      </StepBar>
    </FormProvider>
  )
}

export function LookStep(): ReactNode {
  const t = useTranslations('website')
  // The form keeps its own copy of the draft from here on, so the query is not loaded again.
  const website = useAdminQuery('GET /admin/website', { once: true, keepPrevious: true })
  return (
    <QueryState query={website} failure={t('loadFailed')}>
      {(loaded) => <Look loaded={loaded} />}
    </QueryState>
  )
}
