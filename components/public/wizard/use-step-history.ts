import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { BOOKING_HASH } from './booking-hash'
import { type Draft, type Step, STEPS } from './draft'

/** The step for which the browser's current history entry stands, if it is one of the wizard's. */
export function stepInHistory(): Step | undefined {
  return STEPS.find((step) => step === history.state?.bookingStep)
}

/** Makes the current entry the first step's, on which the next booking builds. */
export function startHistory(): void {
  history.replaceState({ bookingStep: 1 }, '', BOOKING_HASH)
}

/** Hands scrolling back to the browser for a reload, another page or another section, which inherit the setting. */
function restoreScrolling(): void {
  history.scrollRestoration = 'auto'
}

/**
 * Keeps one history entry for each step up to the current one, so that Back and Forward move between steps.
 * `onAsked` gets the step that they ask for, which the draft may not allow, or none if they leave the wizard.
 */
export function useStepHistory(draft: Draft, onAsked: (step?: Step) => void): void {
  const [resumed] = useState(draft)
  const [arrivalCount, setArrivalCount] = useState(0)
  // `history.go` takes a moment, and a second call meanwhile would go back too far.
  const isReturning = useRef(false)

  const arrive = useEffectEvent(() => {
    const step = stepInHistory()
    const wasReturning = isReturning.current
    isReturning.current = false
    if (!wasReturning) onAsked(step)
    if (!step) return restoreScrolling()
    setArrivalCount((count) => count + 1)
  })
  useEffect(() => {
    const listener = (): void => arrive()
    addEventListener('popstate', listener)
    addEventListener('pagehide', restoreScrolling)
    return () => {
      removeEventListener('popstate', listener)
      removeEventListener('pagehide', restoreScrolling)
      restoreScrolling()
    }
  }, [])

  useEffect(() => {
    const current = stepInHistory()
    // Add no entries for a guest who only scrolls past a draft that she left earlier.
    if (isReturning.current || (!current && draft === resumed)) return
    if (current && current > draft.step) {
      isReturning.current = true
      return history.go(draft.step - current)
    }
    const missing = STEPS.filter((step) => step > (current ?? 1) && step <= draft.step)
    if (missing.length === 0) return
    if (!current) startHistory()
    // The wizard scrolls to each step itself, and the browser's old position would undo that.
    history.scrollRestoration = 'manual'
    for (const bookingStep of missing) history.pushState({ bookingStep }, '', BOOKING_HASH)
  }, [draft, resumed, arrivalCount])
}
