import { z } from 'zod'
import { type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { slugify } from '@/lib/platform/text/slug'
import { line } from '@/lib/platform/validation/fields'

export const MAX_NAME_LENGTH = 120
export const MAX_DESCRIPTION_LENGTH = 600
/** The most services that an add-on or a combination can name. */
export const MAX_LINKED_SERVICES = 500

/** The languages in the order in which a form shows their inputs. */
export const FORM_LANGUAGES = ['en', 'ar', 'de', 'tr'] as const

export const slug = line(200)
  .overwrite(slugify)
  .min(2, phrase('catalog.errors.slugShort'))
  .max(200)
  .meta({ description: 'Transliterated, lowercased and hyphenated.' })

export function perLanguage<T>(make: (language: Locale) => T): Record<Locale, T> {
  return Object.fromEntries(LOCALES.map((language) => [language, make(language)])) as Record<Locale, T>
}

export function localized<Schema extends z.ZodType>(
  make: (language: Locale) => Schema,
): z.ZodObject<Record<Locale, Schema>> {
  return z.object(perLanguage(make))
}

/** A name that may lack languages. An empty text takes a language away. */
export const partlyNamed = localized((language) =>
  line(MAX_NAME_LENGTH)
    .refine((text) => text.length !== 1, phrase(`services.errors.name.${language}`))
    .nullish(),
)
