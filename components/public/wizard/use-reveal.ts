import { type RefObject, useEffect, useState } from 'react'

type Part = RefObject<HTMLElement | null>

/** After the next render, scrolls a part into view and gives its title the focus. */
export function useReveal(): (part: Part) => void {
  const [wish, setWish] = useState<{ part: Part }>()
  useEffect(() => {
    const element = wish?.part.current
    element?.querySelector('h3')?.focus({ preventScroll: true })
    element?.scrollIntoView()
  }, [wish])
  return (part) => setWish({ part })
}
