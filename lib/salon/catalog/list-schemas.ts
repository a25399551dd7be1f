import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { typedPrice } from '@/lib/platform/money/schemas'
import { id, idList, line, locale, version } from '@/lib/platform/validation/fields'
import { categoryRecord } from './category-schemas'
import { combinationRecord } from './combination-schemas'
import { MAX_NAME_LENGTH } from './fields'
import { serviceFields, serviceRecord } from './service-schemas'

/** The most records that one call changes. */
const MAX_RECORDS = 5000

export const wholeList = z.object({
  categories: z.array(categoryRecord),
  services: z.array(serviceRecord),
  combinations: z.array(combinationRecord),
})

export const shortName = line(MAX_NAME_LENGTH).min(2, phrase('priceEditor.errors.name'))
export const namedCategory = z.object({ name: shortName })

function perRecord<Schema extends z.ZodType<{ id: number }>>(
  schema: Schema,
): z.ZodDefault<z.ZodArray<Schema>> {
  return z
    .array(schema)
    .max(MAX_RECORDS)
    .refine(
      (items) => new Set(items.map((item) => item.id)).size === items.length,
      phrase('validation.invalid'),
    )
    .default([])
}

const ids = z.array(id).max(MAX_RECORDS)

export const newOrder = z.object({
  groupId: id
    .optional()
    .meta({ description: 'The category whose services are ordered. Without it, `ids` are categories.' }),
  ids: ids.meta({ description: 'In their new order. What is left out keeps its place.' }),
  idsBefore: ids
    .optional()
    .meta({ description: 'The order last read. If it has changed since, the call gets 409.' }),
})
export type NewOrder = z.output<typeof newOrder>

const prices = perRecord(
  z.object({ id, version, price: typedPrice.optional(), coursePrice: typedPrice.optional() }),
)
export const newPrices = z.object({ services: prices, combinations: prices })
export type NewPrices = z.output<typeof newPrices>

const texts = perRecord(z.object({ id, text: shortName }))
export const translations = z.object({
  locale,
  services: texts,
  headings: texts.meta({
    description: 'By the id of any one variant. All variants under its heading get the text.',
  }),
  combinations: texts,
  categories: texts,
})
export type Translations = z.output<typeof translations>

const links = perRecord(z.object({ id, isLinked: z.boolean() }))
export const categorySetup = z.object({
  therapists: links.meta({
    description: 'Who performs all of its services, or none. Others stay as they are.',
  }),
  equipment: links.meta({ description: 'What all of its services need, or none.' }),
  cleanupMinutes: serviceFields.shape.cleanupMinutes.optional(),
  requiresConsultation: z.boolean().optional(),
})
export type CategorySetup = z.output<typeof categorySetup>

export const samples = z.object({ serviceIds: idList })
export const samplesReply = z.object({ serviceIds: z.array(z.int()) })
