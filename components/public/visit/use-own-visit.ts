import { useTranslations } from 'next-intl'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { OwnVisit } from '@/lib/bookings/guest/schemas'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { fetchVisit } from './client'

type Loaded = OwnVisit | 'loading' | 'expired' | 'failed'

export interface VisitState {
  visit: Loaded
  reload(): void
  /** Resolves to null once the change is made, and otherwise to the reason. */
  change(send: () => Promise<OwnVisit>): Promise<string | null>
}

export function useOwnVisit(token: string): VisitState {
  const t = useTranslations('common')
  const [visit, setVisit] = useState<Loaded>('loading')
  // A slow reading must not undo on the screen what she has changed since.
  const latest = useRef(0)

  const reload = useCallback((): void => {
    const turn = ++latest.current
    fetchVisit(token).then(
      (loaded) => turn === latest.current && setVisit(loaded),
      (error: unknown) =>
        setVisit((shown) => {
          if (hasErrorCode(error, 'not_found')) return 'expired'
          return typeof shown === 'object' ? shown : 'failed'
        }),
    )
  }, [token])

  // She keeps the tab open while she waits for the confirmation.
  useEffect(() => {
    const reloadIfShown = (): void => void (document.hidden || reload())
    reload()
    document.addEventListener('visibilitychange', reloadIfShown)
    return () => document.removeEventListener('visibilitychange', reloadIfShown)
  }, [reload])

  async function change(send: () => Promise<OwnVisit>): Promise<string | null> {
    try {
      const changed = await send()
      latest.current++
      setVisit(changed)
      return null
    } catch (error) {
      reload()
      return serverMessage(error) ?? t('checkConnection')
    }
  }

  return { visit, reload, change }
}
