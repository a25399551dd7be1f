import type { MessageKey } from './message-types'

/** A message's key and values in one string, which is all that zod and react-hook-form pass along. */
export type Phrase = string & { readonly isPhrase: true }

interface AnyTranslator {
  (key: never, values: never): string
  has(key: never): boolean
}

export function phrase(key: MessageKey, values?: Record<string, string | number>): Phrase {
  return (values ? `${key}|${JSON.stringify(values)}` : key) as Phrase
}

/** Translates a phrase. Other text, such as a message that the server has translated, is returned as it is. */
export function translatePhrase(t: AnyTranslator, text: string): string {
  const [, key, values] = /^(\w+(?:\.[\w-]+)+)(?:\|(\{.*\}))?$/s.exec(text) ?? []
  if (!key || !t.has(key as never)) return text
  return t(key as never, (values ? JSON.parse(values) : undefined) as never)
}
