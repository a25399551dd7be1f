import { useTranslations } from 'next-intl'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import { hasErrorCode, outcomeOf } from '@/lib/platform/http/api-error'
import type { WebsiteRecord } from '@/lib/salon/website/schemas'
import type { Autosave } from './use-autosave'

type Action = 'publish' | 'discard' | 'revert'

interface Listeners {
  /** Runs when a question about the action has become pointless, because it is done or the draft has changed. */
  onClose?(): void
  onDone?(): void
}

interface DraftAction {
  act(action: Action): Promise<void>
  isPending: boolean
}

function sendAction({ action, version }: { action: Action; version: number }): Promise<WebsiteRecord> {
  return action === 'discard'
    ? adminRequest('DELETE /admin/website', { query: { version } })
    : adminRequest(`POST /admin/website/${action}`, { body: { version } })
}

/** Publishes, discards or reverts the draft, once what was typed is saved. */
export function useDraftAction(autosave: Autosave, { onClose, onDone }: Listeners): DraftAction {
  const t = useTranslations('website')
  const { update } = useSalonFacts()
  const mutation = useAdminMutation({
    send: sendAction,
    success: (_, { action }) => t(`${action}.done`),
    failure: ({ action }) => t(`${action}.failed`),
    onSuccess(record, { action }) {
      onClose?.()
      onDone?.()
      if (action === 'discard') return autosave.replace(record)
      // What was typed while the site was being published stays, as the next draft.
      autosave.follow(record)
      update({ name: record.draft.settings.name })
    },
    onError(error) {
      if (!hasErrorCode(error, 'stale') && outcomeOf(error) !== 'done') return
      onClose?.()
      void autosave.save({ catchesUp: true })
    },
  })

  async function act(action: Action): Promise<void> {
    const seen = autosave.colleagueSaves()
    const { version, isComplete } = await autosave.save()
    // Nobody publishes or discards a colleague's changes without having had them on the screen.
    if (autosave.colleagueSaves() > seen) return onClose?.()
    if (isComplete || action === 'discard') mutation.mutate({ action, version })
  }

  return { act, isPending: mutation.isPending }
}
