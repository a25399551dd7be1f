import { useEffect, useEffectEvent, useState } from 'react'

/**
 * Asks anew whenever the question changes, and gives undefined until that very question is answered, so a
 * slow reply never stands in for a later one. A null question asks nothing. `ask` must not reject.
 */
export function useAnswer<T>(question: unknown[] | null, ask: () => Promise<T>): T | undefined {
  const key = question && JSON.stringify(question)
  const [answer, setAnswer] = useState<{ key: string; value: T }>()
  const askNow = useEffectEvent(ask)

  useEffect(() => {
    if (key === null) return
    let isCurrent = true
    void askNow().then((value) => isCurrent && setAnswer({ key, value }))
    return () => {
      isCurrent = false
      setAnswer(undefined)
    }
  }, [key])

  return answer?.key === key ? answer.value : undefined
}
