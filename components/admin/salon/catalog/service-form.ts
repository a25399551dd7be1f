import { z } from 'zod'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type Locale, LOCALES, type Localized, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine } from '@/lib/platform/text/clean'
import { offerForm } from '@/lib/salon/catalog/course-offer'
import { localized, perLanguage } from '@/lib/salon/catalog/fields'
import {
  fitsInADay,
  MAX_ITEM_LENGTH,
  MAX_LIST_ITEMS,
  serviceFields,
  type ServiceRecord,
} from '@/lib/salon/catalog/service-schemas'

function linesOf(text: string): string[] {
  return text.trim() ? text.trimEnd().split('\n').map(cleanLine) : []
}

/** A list is typed as one text per language, an item to a line. Lines at the same place belong together. */
const listAsLines = localized(() =>
  z
    .string()
    .refine(
      (text) => linesOf(text).length <= MAX_LIST_ITEMS,
      phrase('validation.tooMany', { limit: MAX_LIST_ITEMS }),
    )
    .refine(
      (text) => linesOf(text).every(({ length }) => length <= MAX_ITEM_LENGTH),
      phrase('services.errors.lineLong', { limit: MAX_ITEM_LENGTH }),
    ),
).transform((texts) => {
  const lines = perLanguage((language) => linesOf(texts[language]))
  const length = Math.max(...LOCALES.map((language) => lines[language].length))
  return Array.from({ length }, (_, index) => perLanguage((language) => lines[language][index] ?? ''))
})

const minutes = serviceFields.pick({ duration: true, cleanupMinutes: true })

export const serviceForm = serviceFields
  .extend({
    longDescription: serviceFields.shape.longDescription.unwrap(),
    preparation: serviceFields.shape.preparation.unwrap(),
    benefits: listAsLines,
    includes: listAsLines,
    course: offerForm,
  })
  .refine(fitsInADay, {
    path: ['duration'],
    error: phrase('services.errors.tooLong'),
    // Check the length even while the fields of later steps are still invalid.
    when: ({ value }) => minutes.safeParse(value).success,
  })
export type ServiceFormValues = z.input<typeof serviceForm>

export const SERVICE_STEPS = [
  { name: 'basics', fields: ['slug', 'category', 'isActive'] },
  { name: 'names', fields: ['name'] },
  { name: 'details', fields: ['price', 'duration', 'cleanupMinutes', 'course', 'imageUrl', 'imageLarge'] },
  { name: 'descriptions', fields: ['description'] },
  { name: 'texts', fields: ['longDescription', 'benefits', 'includes', 'preparation'] },
] as const satisfies { name: string; fields: (keyof ServiceFormValues)[] }[]

/** The first step that shows one of these fields, given as dotted paths, or -1. */
export function firstStepWith(paths: string[]): number {
  const names = paths.map((path) => path.split('.')[0])
  return SERVICE_STEPS.findIndex(({ fields }) => fields.some((field) => names.includes(field)))
}

function texts(text?: PartlyLocalized): Localized {
  return perLanguage((language) => text?.[language] ?? '')
}

function asLines(items: Localized[] = []): Localized {
  return perLanguage((language) =>
    items
      .map((item) => item[language])
      .join('\n')
      .trimEnd(),
  )
}

function priceText(price: number, locale: Locale): string {
  const decimalMark = formatNumber(0.5, locale).replace(/\d/g, '')
  return Number.isInteger(price) ? String(price) : price.toFixed(2).replace('.', decimalMark)
}

export function serviceFormValues(service: ServiceRecord | undefined, locale: Locale): ServiceFormValues {
  return {
    slug: service?.slug ?? '',
    category: service?.category ?? '',
    groupId: service?.groupId ?? null,
    newCategoryName: '',
    isActive: service?.isActive ?? true,
    name: texts(service?.name),
    price: priceText(service?.price ?? 0, locale),
    duration: String(service?.duration ?? 30),
    cleanupMinutes: String(service?.cleanupMinutes ?? 0),
    course: {
      isOffered: Boolean(service?.course),
      visits: String(service?.course?.visits ?? 6),
      price: service?.course ? priceText(service.course.price, locale) : '',
      minDays: String(service?.course?.minDays ?? 28),
      recommendedDays: String(service?.course?.recommendedDays ?? 42),
    },
    requiresConsultation: service?.requiresConsultation ?? false,
    imageUrl: service?.imageUrl ?? '',
    imageLarge: service?.imageLarge ?? '',
    description: texts(service?.description),
    longDescription: texts(service?.longDescription),
    benefits: asLines(service?.benefits),
    includes: asLines(service?.includes),
    preparation: texts(service?.preparation),
  }
}
