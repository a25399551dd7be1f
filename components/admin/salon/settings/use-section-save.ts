import { useTranslations } from 'next-intl'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { isSame } from '@/lib/platform/audit/is-same'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import type { SettingsRecord } from '@/lib/salon/settings/schemas'
import type { EditableSetting } from '@/lib/salon/settings/settings'
import { formValue } from './controls'
import type { SettingValues } from './unsaved-settings'
import { useSettingsForm } from './use-settings-form'

interface SectionSave {
  /** Checks these settings and sends them, and no others. */
  save(names: EditableSetting[]): Promise<void>
  isSaving: boolean
  affectedBookings: WithAffected['affectedBookings']
}

function namesIn(edits: SettingValues): EditableSetting[] {
  return Object.keys(edits) as EditableSetting[]
}

/** All settings share one version, so send a stale save again if a colleague changed only other settings. */
export async function putSettings(
  edits: SettingValues,
  seen: SettingsRecord,
): Promise<SettingsRecord & WithAffected> {
  try {
    return await adminRequest('PUT /admin/settings', { body: { ...edits, version: seen.version } })
  } catch (error) {
    if (!hasErrorCode(error, 'stale')) throw error
    const current = await adminRequest('GET /admin/settings')
    if (namesIn(edits).some((name) => !isSame(current[name], seen[name]))) throw error
    return adminRequest('PUT /admin/settings', { body: { ...edits, version: current.version } })
  }
}

export function useSectionSave(stored: SettingsRecord, onRefused: () => void): SectionSave {
  const t = useTranslations('settings')
  const facts = useSalonFacts()
  const { form } = useSettingsForm()
  const mutation = useAdminMutation({
    send: (edits: SettingValues) => putSettings(edits, stored),
    success: t('saved'),
    failure: t('saveFailed'),
    form,
    onSuccess(saved, edits) {
      // A setting that was edited again during the save keeps its newer value.
      for (const name of namesIn(edits).filter((each) => isSame(form.getValues(each), edits[each])))
        form.resetField(name, { defaultValue: formValue(name, saved) })
      facts.update(saved)
    },
    onError: onRefused,
  })

  async function save(names: EditableSetting[]): Promise<void> {
    if (!(await form.trigger(names))) return onRefused()
    mutation.mutate(Object.fromEntries(names.map((name) => [name, form.getValues(name)])))
  }

  return { save, isSaving: mutation.isPending, affectedBookings: mutation.data?.affectedBookings ?? [] }
}
