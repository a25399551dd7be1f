import { z } from 'zod'
import { line, localizedReply } from '@/lib/platform/validation/fields'
import { PRICE_KINDS } from './price-kinds'

const optionalText = z.string().nullable()
const optionalTexts = z.object({ en: optionalText, ar: optionalText, de: optionalText, tr: optionalText })

export const priceKind = z
  .enum(PRICE_KINDS)
  .meta({ description: '`from` is the least that it costs. What is on request counts as 0.' })

export const processingReply = z.object({ after: z.int(), minutes: z.int() }).nullable().meta({
  description: 'So many minutes into the treatment, the therapist is free for a while. Equipment is not.',
})

export const serviceReply = z.object({
  id: z.int(),
  slug: z.string(),
  category: z.string().meta({ description: "The category's slug." }),
  groupId: z.int(),
  name: localizedReply,
  description: localizedReply,
  longDescription: optionalTexts,
  benefits: z.array(localizedReply),
  includes: z.array(localizedReply),
  preparation: optionalTexts,
  duration: z.int().meta({ description: 'Minutes.' }),
  cleanupMinutes: z.int().meta({ description: 'Kept free after the treatment.' }),
  price: z.number().meta({ description: "In the salon's currency, VAT included." }),
  priceKind,
  isLine: z.boolean().meta({ description: 'A row of the price list, without a page or picture of its own.' }),
  heading: localizedReply
    .nullable()
    .meta({ description: 'Services of a category that share it are variants.' }),
  addOnTo: z
    .array(z.int())
    .meta({ description: 'Unless this is empty, it goes only with one of these services.' }),
  processing: processingReply,
  isBookableOnline: z.boolean().meta({ description: 'If false, only staff see and book it.' }),
  course: z
    .object({ visits: z.int(), price: z.number(), minDays: z.int(), recommendedDays: z.int() })
    .nullable()
    .meta({ description: 'The course that it is also offered as.' }),
  imageUrl: z.string(),
  imageLarge: optionalText,
  requiresConsultation: z.boolean(),
  isActive: z.boolean(),
  createdAt: z.iso.datetime(),
})
export type Service = z.output<typeof serviceReply>

export const combinationReply = z.object({
  id: z.int(),
  name: localizedReply,
  serviceIds: z.array(z.int()),
  pick: z
    .int()
    .nullable()
    .meta({ description: 'Any so many of the services make it up. Null for all of them.' }),
  price: serviceReply.shape.price,
  duration: z.int().nullable().meta({ description: "Minutes. Null for the sum of its services' lengths." }),
  course: serviceReply.shape.course,
})
export type Combination = z.output<typeof combinationReply>

export const categoryReply = z.object({
  id: z.int(),
  slug: z.string(),
  nameEn: z.string(),
  nameAr: z.string(),
  nameDe: z.string(),
  nameTr: z.string(),
  descriptionEn: optionalText,
  descriptionAr: optionalText,
  descriptionDe: optionalText,
  descriptionTr: optionalText,
  imageUrl: optionalText,
  displayOrder: z.int(),
  isActive: z.boolean(),
  createdAt: z.iso.datetime(),
})
export type Category = z.output<typeof categoryReply>

export const slugQuery = z.object({
  slug: line(200).toLowerCase().optional().meta({ description: 'With it, the reply is one object or 404.' }),
})
