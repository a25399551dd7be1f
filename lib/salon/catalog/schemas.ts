import { z } from 'zod'
import { line, localizedReply } from '@/lib/platform/validation/fields'

const optionalText = z.string().nullable()
const optionalTexts = z.object({ en: optionalText, ar: optionalText, de: optionalText, tr: optionalText })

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
