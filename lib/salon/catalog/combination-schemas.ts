import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { typedPrice } from '@/lib/platform/money/schemas'
import { DAY_MINUTES } from '@/lib/platform/time/dates'
import { id, line, locale, version, wholeNumber } from '@/lib/platform/validation/fields'
import { offerFields } from './course-offer'
import { MAX_LINKED_SERVICES, MAX_NAME_LENGTH, partlyNamed } from './fields'
import { combinationReply } from './schemas'

const whole = z.number(phrase('validation.wholeNumber'))

export const newCombination = z.object({
  name: z
    .union([partlyNamed, line(MAX_NAME_LENGTH)], phrase('validation.required'))
    .meta({ description: "In at least one language. A plain text counts as the salon's language." }),
  serviceIds: z.array(id).min(2, phrase('combinations.errors.tooFew')).max(MAX_LINKED_SERVICES),
  price: typedPrice,
  duration: wholeNumber(whole.min(1).max(DAY_MINUTES - 1)).nullish(),
  pick: wholeNumber(whole.min(2)).nullish().meta({ description: 'Any so many of the services make it up.' }),
  course: offerFields.nullish(),
  isActive: z.boolean().optional(),
})
export type NewCombination = z.output<typeof newCombination>

export const combinationUpdate = newCombination
  .extend({ course: offerFields.partial().nullable(), version })
  .partial()
export type CombinationUpdate = z.output<typeof combinationUpdate>

export const combinationRecord = combinationReply.extend({
  isActive: z.boolean(),
  missingLanguages: z.array(locale),
  version: z.int(),
})
export type CombinationRecord = z.output<typeof combinationRecord>
