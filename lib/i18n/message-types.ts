import type { MessageKeys, NestedKeyOf } from 'next-intl'
import type { Locale } from './locales'
import type { ENGLISH } from './namespaces'

export type Messages = typeof ENGLISH
export type Namespace = keyof Messages
export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale
    Messages: Messages
  }
}
