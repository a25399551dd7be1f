import { z } from 'zod'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine, latinDigits } from '@/lib/platform/text/clean'
import { line, optional, paragraphs, version } from '@/lib/platform/validation/fields'
import { imageUrl } from '@/lib/salon/images/schemas'
import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, slug } from './fields'
import { categoryReply } from './schemas'

export const MAX_DISPLAY_ORDER = 1_000_000

function name(language: Locale): z.ZodString {
  return line(MAX_NAME_LENGTH).min(1, phrase(`categories.errors.name.${language}`))
}

const description = optional(paragraphs(MAX_DESCRIPTION_LENGTH))

const displayOrder: z.ZodType<number, number | string | null> = z.preprocess(
  (value: number | string | null) =>
    typeof value === 'string' ? Number.parseInt(latinDigits(cleanLine(value)), 10) || 0 : (value ?? 0),
  z
    .number()
    .min(0, phrase('categories.errors.order'))
    .max(MAX_DISPLAY_ORDER)
    .int(phrase('validation.wholeNumber')),
)

export const newCategory = z.object({
  slug,
  nameEn: name('en'),
  nameAr: name('ar'),
  nameDe: name('de'),
  nameTr: name('tr'),
  descriptionEn: description,
  descriptionAr: description,
  descriptionDe: description,
  descriptionTr: description,
  imageUrl: optional(imageUrl),
  displayOrder: displayOrder
    .optional()
    .meta({ description: 'Lower comes first. Text that is no number is 0.' }),
  isActive: z.boolean().optional(),
})
export type NewCategory = z.output<typeof newCategory>

export const categoryUpdate = newCategory.partial().extend({ version })
export type CategoryUpdate = z.output<typeof categoryUpdate>

export const categoryRecord = categoryReply.extend({ serviceCount: z.int(), version: z.int() })
export type CategoryRecord = z.output<typeof categoryRecord>
