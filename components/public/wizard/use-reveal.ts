import { type RefObject, useEffect, useState } from 'react'

type Part = RefObject<HTMLElement | null>

/**
 * Returns a function that scrolls an element into view and focuses its title, after the next render.
 * Without an argument, it does so again for the last one.
 */
export function useReveal(): (part?: Part) => void {
  const [target, setTarget] = useState<{ part: Part }>()
  useEffect(() => {
    const element = target?.part.current
    element?.querySelector('h3')?.focus({ preventScroll: true })
    element?.scrollIntoView()
  }, [target])
  return (part) => setTarget((last) => (part ? { part } : last && { ...last }))
}
