import { type RefObject, useEffect, useState, useSyncExternalStore } from 'react'

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)'

function watchMotionPreference(onChange: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

export function useReducedMotion(): boolean {
  return useSyncExternalStore(
    watchMotionPreference,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  )
}

/** Whether the element is in the window or close to it, and whether it ever was. */
export function useNearness(element: RefObject<Element | null>): { isNear: boolean; wasNear: boolean } {
  const [nearness, setNearness] = useState({ isNear: false, wasNear: false })
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const isNear = entries.at(-1)?.isIntersecting ?? false
        setNearness(({ wasNear }) => ({ isNear, wasNear: wasNear || isNear }))
      },
      { rootMargin: '100px' },
    )
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return nearness
}
