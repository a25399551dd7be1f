import { useTranslations } from 'next-intl'

type Wording = (keys: string[], values?: Record<string, string | number>) => string | undefined

/** The text of the first key that has one. The log outlives releases, so it may name what this one lacks. */
export function useWording(): Wording {
  const t = useTranslations()
  return (keys, values) => {
    const key = keys.find((each) => t.has(each as never))
    return key && t(key as never, values as never)
  }
}
