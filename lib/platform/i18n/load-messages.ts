import { createTranslator } from 'next-intl'
import type { Locale } from './locales'
import { ENGLISH_FILES } from './message-files'
import type { Messages } from './message-types'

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
  const files = Object.entries(ENGLISH_FILES).map(async ([name, english]) => {
    const file = (await import(`../../../messages/${locale}/${name}.json`)) as { default: Tree }
    return withFallback(english, file.default)
  })
  return Object.assign({}, ...(await Promise.all(files))) as Messages
}

export function loadMessages(locale: Locale): Promise<Messages> {
  const messages = loaded.get(locale) ?? load(locale)
  loaded.set(locale, messages)
  return messages
}

export type Translator = ReturnType<typeof createTranslator<Messages>>

/** A translator for code outside React, such as route handlers and the command line. */
export async function translatorFor(locale: Locale): Promise<Translator> {
  return createTranslator({ locale, messages: await loadMessages(locale) })
}
