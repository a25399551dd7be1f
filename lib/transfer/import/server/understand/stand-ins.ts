import { type Locale, LOCALES, type Localized, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { MAX_DESCRIPTION_LENGTH, perLanguage } from '@/lib/salon/catalog/fields'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'
import { anyText, type ServiceDraft } from './service-drafts'

const MIN_NAME_LENGTH = 2
const MIN_DESCRIPTION_LENGTH = 10

interface Completed extends Record<
  'name' | 'description' | 'longDescription' | 'preparation',
  PartlyLocalized
> {
  imageUrl: string
  hasStandIns: boolean
}

/** Fills the languages that a text lacks with the file's own text. */
export function inAllLanguages(text: Localized, preferred: Locale, least = 1): Localized {
  return perLanguage((language) =>
    text[language].length >= least ? text[language] : anyText(text, preferred),
  )
}

/** Fills what the service form insists on, which a line does without. `sentence` is the description of last resort. */
export function withStandIns(draft: ServiceDraft, preferred: Locale, sentence: Localized): Completed {
  if (draft.isLine) {
    const { name, description, longDescription, preparation, imageUrl = DEFAULT_PICTURE } = draft
    return { name, description, longDescription, preparation, imageUrl, hasStandIns: false }
  }
  const name = inAllLanguages(draft.name, preferred, MIN_NAME_LENGTH)
  const given = inAllLanguages(draft.description, preferred)
  const isLong = (text: string): boolean => text.length > MAX_DESCRIPTION_LENGTH
  const description = perLanguage((language) => {
    const text = given[language]
    if (isLong(text)) return `${text.slice(0, MAX_DESCRIPTION_LENGTH - 1).replace(/\s+\S*$|\p{Cs}$/u, '')}…`
    return text.length >= MIN_DESCRIPTION_LENGTH
      ? text
      : [text, sentence[language]].filter(Boolean).join(' – ')
  })
  const isFilledIn = LOCALES.some(
    (language) =>
      name[language] !== draft.name[language] || description[language] !== draft.description[language],
  )
  return {
    name,
    description,
    longDescription: perLanguage(
      (language) => draft.longDescription[language] || (isLong(given[language]) ? given[language] : null),
    ),
    preparation: perLanguage((language) => draft.preparation[language] || null),
    imageUrl: draft.imageUrl ?? DEFAULT_PICTURE,
    hasStandIns: draft.hasStandIns || isFilledIn || !draft.imageUrl,
  }
}
