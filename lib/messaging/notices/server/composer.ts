import type { Rows } from '@/lib/platform/db/types'
import type { Translator } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Letter } from '../letter'

export interface Composing<Data> {
  notice: Rows.Notice
  /** The notice's data as it was queued, after a round trip through JSON. */
  data: Data
  locale: Locale
  t: Translator
  salon: Salon
  now: Date
}

/** Words a notice when it is sent or previewed, so it only reads. Null drops a notice that no longer applies. */
export type Composer<Data = object> = (composing: Composing<Data>) => Letter | null | Promise<Letter | null>
