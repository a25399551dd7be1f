import { useEffect, useState } from 'react'

const PATIENCE_MS = 10_000

/** Whether a reload hangs. A dead connection takes a minute to fail, and the diary should warn sooner. */
export function useStall(isFetching: boolean): boolean {
  const [isStalled, setStalled] = useState(false)
  useEffect(() => {
    if (!isFetching) return
    const timer = setTimeout(() => setStalled(true), PATIENCE_MS)
    return () => {
      clearTimeout(timer)
      setStalled(false)
    }
  }, [isFetching])
  return isStalled
}
