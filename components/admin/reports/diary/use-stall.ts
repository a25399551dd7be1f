import { useEffect, useState } from 'react'

const PATIENCE_MS = 10_000

/** Whether a reload hangs. On a dead connection it takes a minute to fail, which is too long to keep quiet. */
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
