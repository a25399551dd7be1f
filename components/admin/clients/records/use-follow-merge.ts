import { useTranslations } from 'next-intl'
import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'
import { showToast } from '@/components/ui/toast'
import { hasErrorCode } from '@/lib/platform/http/api-error'

/** Opens the kept record if loading a client has failed because she was merged into it. Returns whether it does. */
export function useFollowMerge(error: unknown): boolean {
  const t = useTranslations('clients.merge')
  const router = useRouter()
  const reply = hasErrorCode(error, 'not_found') ? (error.body as { mergedInto?: number }) : {}
  const follow = useEffectEvent((keptId: number) => {
    showToast({ title: t('followed') })
    router.replace(`/admin/clients/${keptId}`)
  })
  useEffect(() => {
    if (reply.mergedInto) follow(reply.mergedInto)
  }, [reply.mergedInto])
  return reply.mergedInto !== undefined
}
