import { useTranslations } from 'next-intl'
import { useEffect, useState } from 'react'
import { useLinkFragment } from '@/components/public/shell/use-link-fragment'
import { readFragment } from '@/lib/bookings/waiting-list/link-fragment'
import type { WaitingView } from '@/lib/bookings/waiting-list/schemas'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { followLink, type LinkAction } from './client'

type Shown = WaitingView | 'loading' | 'unknown' | 'failed'

export interface WaitingLink {
  shown: Shown
  busy: LinkAction | null
  refusal: { text: string; isPaused: boolean } | null
  act(action: LinkAction, start?: WallClock): Promise<void>
}

async function look(fragment: string, start?: WallClock): Promise<Shown> {
  try {
    return await followLink('look', { ...readFragment(fragment), ...start })
  } catch (error) {
    return hasErrorCode(error, 'not_found') || hasErrorCode(error, 'invalid') ? 'unknown' : 'failed'
  }
}

/** The entry that the address opens, and what she can do with it. */
export function useWaitingLink(): WaitingLink {
  const t = useTranslations('waiting')
  const fragment = useLinkFragment()
  const [shown, setShown] = useState<Shown>('loading')
  const [busy, setBusy] = useState<LinkAction | null>(null)
  const [refusal, setRefusal] = useState<WaitingLink['refusal']>(null)

  useEffect(() => {
    if (fragment) void look(fragment).then(setShown)
  }, [fragment])

  async function act(action: LinkAction, start?: WallClock): Promise<void> {
    if (busy || !fragment) return
    setBusy(action)
    setRefusal(null)
    try {
      const { token } = readFragment(fragment)
      setShown(await (action === 'look' ? look(fragment, start) : followLink(action, { token, ...start })))
    } catch (error) {
      const isOutdated = (['time_not_free', 'not_found', 'conflict'] as const).some((code) =>
        hasErrorCode(error, code),
      )
      if (isOutdated) setShown(await look(fragment, start))
      else
        setRefusal({
          text: serverMessage(error) ?? t('failed'),
          isPaused: hasErrorCode(error, 'requests_paused'),
        })
    }
    setBusy(null)
  }

  return { shown: fragment === null ? 'unknown' : shown, busy, refusal, act }
}
