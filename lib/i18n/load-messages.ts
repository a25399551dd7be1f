import { createTranslator } from 'next-intl'
import type { Locale } from './locales'
import type { Messages } from './message-types'
import { ENGLISH } from './namespaces'

interface Tree {
  [key: string]: string | Tree
}

const loaded = new Map<Locale, Promise<Messages>>()

function withFallback(fallback: Tree, texts: Tree): Tree {
  const merged = Object.entries(fallback).map(([key, english]) => {
    const own = texts[key]
    if (typeof english === 'string') return [key, own || english]
    return [key, withFallback(english, typeof own === 'object' ? own : {})]
  })
  return Object.fromEntries(merged) as Tree
}

async function load(locale: Locale): Promise<Messages> {
  const files = Object.keys(ENGLISH).map(async (namespace) => {
    const file = (await import(`../../messages/${locale}/${namespace}.json`)) as { default: Tree }
    return [namespace, file.default] as const
  })
  return withFallback(ENGLISH, Object.fromEntries(await Promise.all(files))) as Messages
}

export function loadMessages(locale: Locale): Promise<Messages> {
  const messages = loaded.get(locale) ?? load(locale)
  loaded.set(locale, messages)
  return messages
}

export type Translator = ReturnType<typeof createTranslator<Messages>>

/** For code outside React: route handlers and the command line. */
export async function translatorFor(locale: Locale): Promise<Translator> {
  return createTranslator({ locale, messages: await loadMessages(locale) })
}
