import { type RefObject, useEffect, useState } from 'react'

type Part = RefObject<HTMLElement | null>

/** Returns a function that scrolls an element into view and focuses its title, after the next render. */
export function useReveal(): (part: Part) => void {
  const [target, setTarget] = useState<{ part: Part }>()
  useEffect(() => {
    const element = target?.part.current
    element?.querySelector('h3')?.focus({ preventScroll: true })
    element?.scrollIntoView()
  }, [target])
  return (part) => setTarget({ part })
}
