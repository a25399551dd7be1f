import type { Locale, Localized } from '@/lib/platform/i18n/locales'
import { flatten } from './edits'
import { ownTexts } from './own-texts'

const INTERNAL = [
  ...['id', 'groupId', 'serviceCount', 'version', 'createdAt'],
  ...['missingLanguages', 'missingHeadingLanguages', 'addOnTo', 'serviceIds'],
]

interface Displayed {
  id: number
  name?: Localized
  heading?: Localized | null
  missingLanguages?: Locale[]
  missingHeadingLanguages?: Locale[]
}

/**
 * A record of the catalogue as its changes are shown to people: one field per language, without stand-ins or ids.
 * `names` holds what stands for the ids, such as its category's name.
 */
export function displayedFields(
  record: Displayed,
  names: Record<string, string | undefined> = {},
): Record<string, unknown> {
  const fields = flatten({
    ...record,
    ...(record.name && { name: ownTexts(record.name, record.missingLanguages) }),
    ...(record.heading && { heading: ownTexts(record.heading, record.missingHeadingLanguages) }),
  })
  return Object.fromEntries([
    ...Object.entries(fields).filter(([field]) => !INTERNAL.includes(field)),
    ...Object.entries(names).filter(([, name]) => name),
  ])
}
