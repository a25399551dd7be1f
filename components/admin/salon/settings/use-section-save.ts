import { useTranslations } from 'next-intl'
import { useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { isSame } from '@/lib/platform/audit/is-same'
import { ApiError, hasErrorCode } from '@/lib/platform/http/api-error'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { type SettingsRecord, settingsUpdate } from '@/lib/salon/settings/schemas'
import type { EditableSetting } from '@/lib/salon/settings/settings'
import type { Edits } from './use-edits'

type Typed = Edits['typed']

interface SectionSave {
  save(typed: Typed): void
  isSaving: boolean
  /** The last refusal: what was sent, and the message for each field at fault. */
  refusal?: { typed: Typed; errors: Record<string, string> }
  affectedBookings: WithAffected['affectedBookings']
}

function valuesOf(typed: Typed): object {
  return Object.fromEntries(Object.entries(typed).map(([name, { value }]) => [name, value]))
}

/** All settings share one version, so a colleague's edit of other fields is no reason to refuse. */
async function putSettings(typed: Typed, seen: SettingsRecord): Promise<SettingsRecord & WithAffected> {
  const put = (version: number): Promise<SettingsRecord & WithAffected> =>
    adminRequest('PUT /admin/settings', { body: { ...valuesOf(typed), version } })
  try {
    return await put(seen.version)
  } catch (error) {
    if (!hasErrorCode(error, 'stale')) throw error
    const current = await adminRequest('GET /admin/settings')
    if ((Object.keys(typed) as EditableSetting[]).some((name) => !isSame(current[name], seen[name])))
      throw error
    return put(current.version)
  }
}

export function useSectionSave(stored: SettingsRecord, onSaved: (typed: Typed) => void): SectionSave {
  const t = useTranslations('settings')
  const facts = useSalonFacts()
  const [refusal, setRefusal] = useState<SectionSave['refusal']>()
  const mutation = useAdminMutation({
    send: (typed: Typed) => putSettings(typed, stored),
    success: t('saved'),
    failure: t('saveFailed'),
    onSuccess(saved, typed) {
      onSaved(typed)
      facts.update(saved)
    },
  })

  function save(typed: Typed): void {
    const issues = settingsUpdate.safeParse(valuesOf(typed), { error: issuePhrase }).error?.issues
    if (issues) {
      const errors = Object.fromEntries(issues.reverse().map(({ path, message }) => [path[0], message]))
      return setRefusal({ typed, errors })
    }
    setRefusal(undefined)
    mutation.mutate(typed, {
      onError: (error) => setRefusal({ typed, errors: error instanceof ApiError ? error.fields : {} }),
    })
  }

  return {
    save,
    isSaving: mutation.isPending,
    refusal,
    affectedBookings: mutation.data?.affectedBookings ?? [],
  }
}
