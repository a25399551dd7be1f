'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import type { BookingTerms } from '@/lib/bookings/requests/booking-terms'
import { setSalonClock } from '@/lib/platform/time/salon-clock'
import { BOOKING_HASH, bookingQuery } from './booking-hash'

async function loadWizard(terms: BookingTerms): Promise<ReactNode> {
  const [{ CatalogGate }, catalog] = await Promise.all([
    import('./catalog-gate'),
    import('./client').then(({ fetchCatalog }) => fetchCatalog().catch(() => null)),
  ])
  return <CatalogGate terms={terms} firstCatalog={catalog} />
}

// The bundler remembers a failed download, so only a new page asks for it again.
function reloadAtWizard(): void {
  if (!bookingQuery(location.hash)) location.hash = BOOKING_HASH
  location.reload()
}

interface WizardLoaderProps {
  terms: BookingTerms
  serverNow: number
  /** Shown until the wizard is there. */
  children: ReactNode
}

/** The only part of the wizard that ships with the page. */
export function WizardLoader({ terms, serverNow, children }: WizardLoaderProps): ReactNode {
  const t = useTranslations()
  const frame = useRef<HTMLDivElement>(null)
  const focusedChoice = useRef<string>(undefined)
  const [isWanted, setWanted] = useState(false)
  const { data: wizard, error } = useLoad(isWanted ? [terms] : null, () => loadWizard(terms))
  // Replacing the preview under a finger would swallow its tap.
  const [isPressed, setPressed] = useState(false)
  const isLive = !!wizard && !isPressed

  useEffect(() => setSalonClock(serverNow), [serverNow])

  useEffect(() => {
    function followHash(): void {
      const query = bookingQuery(location.hash)
      if (query) setWanted(true)
      if (query?.has('service')) frame.current?.scrollIntoView()
    }
    const nearness = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setWanted(true),
      { rootMargin: '800px' },
    )
    if (frame.current) nearness.observe(frame.current)
    followHash()
    addEventListener('hashchange', followHash)
    return () => {
      nearness.disconnect()
      removeEventListener('hashchange', followHash)
    }
  }, [])

  useEffect(() => {
    if (!isLive || document.activeElement !== document.body) return
    const twin = frame.current?.querySelector<HTMLElement>(`[data-choice="${focusedChoice.current}"]`)
    twin?.focus({ preventScroll: true })
  }, [isLive])

  const release = (): void => setPressed(false)
  return (
    <div ref={frame}>
      {!!error && (
        <p role="alert" className="mb-6 rounded-control bg-danger-tint px-4 text-sm text-danger">
          {t('wizard.loadFailed')}{' '}
          <button type="button" onClick={reloadAtWizard} className="min-h-11 font-semibold underline">
            {t('common.retry')}
          </button>
        </p>
      )}
      {isLive ? (
        wizard
      ) : (
        <div
          onFocus={({ target }) => {
            focusedChoice.current = target.dataset.choice
            setWanted(true)
          }}
          onPointerDown={() => {
            setPressed(true)
            setWanted(true)
          }}
          onClick={release}
          onPointerCancel={release}
          onMouseLeave={release}
          onContextMenu={release}
        >
          {children}
        </div>
      )}
    </div>
  )
}
