import type { MessageKeys, NestedKeyOf } from 'next-intl'
import type { Locale } from './locales'
import type { ENGLISH_FILES } from './message-files'

type Merged<File> = (File extends unknown ? (file: File) => void : never) extends (all: infer All) => void
  ? All
  : never

/** All namespaces of all files. English gives the keys their types. */
export type Messages = Merged<(typeof ENGLISH_FILES)[keyof typeof ENGLISH_FILES]>
export type Namespace = keyof Messages
export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale
    Messages: Messages
  }
}
