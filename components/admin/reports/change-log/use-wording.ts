import { useTranslations } from 'next-intl'

type Wording = (keys: string[], values?: Record<string, string | number>) => string | undefined

/** Translates the first key that has a text. An old log entry may name a key that this release lacks. */
export function useWording(): Wording {
  const t = useTranslations()
  return (keys, values) => {
    const key = keys.find((each) => t.has(each as never))
    return key && t(key as never, values as never)
  }
}
