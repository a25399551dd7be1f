import { z } from 'zod'
import { recallFilter } from '@/lib/clients/recall/schemas'
import { phrase } from '@/lib/platform/i18n/phrase'
import { line, locale, paragraphs } from '@/lib/platform/validation/fields'
import { LEFT_OUT_REASONS, LONGEST, NAME_PLACEHOLDER } from './campaign-text'

function ownText(text: z.ZodString): z.ZodString {
  const hasOnlyName = (typed: string): boolean => !/[{}]/.test(typed.replaceAll(NAME_PLACEHOLDER, ''))
  return text.min(1).refine(hasOnlyName, phrase('campaign.errors.placeholder', { name: NAME_PLACEHOLDER }))
}

const campaignText = z.object({
  subject: ownText(line(LONGEST.subject)),
  text: ownText(paragraphs(LONGEST.text)),
  short: ownText(line(LONGEST.short)).meta({ description: 'The text of the SMS.' }),
})

export const campaignTexts = z.object({ texts: z.record(locale, campaignText) })
export type CampaignTexts = z.output<typeof campaignTexts>

export const audienceQuery = recallFilter.extend({
  recent: z.enum(['skip', 'include']).default('skip').meta({
    description: 'Those who were recalled within 14 days. Those of the last day are always skipped.',
  }),
})
export type AudienceQuery = z.output<typeof audienceQuery>

export const audienceReply = z.object({
  mark: z.string().meta({ description: 'Stands for exactly these recipients. Send it with the message.' }),
  total: z.int(),
  languages: z.array(z.object({ locale, mail: z.int(), sms: z.int() })),
  leftOut: z.record(z.enum(LEFT_OUT_REASONS), z.int()),
  standardTexts: campaignTexts.shape.texts,
  waitsForMorning: z.boolean(),
})
export type AudienceReply = z.output<typeof audienceReply>

export const previewRequest = campaignText.extend({ locale })
export type PreviewRequest = z.output<typeof previewRequest>

export const previewReply = z.object({
  subject: z.string(),
  html: z.string(),
  sms: z.string(),
})
export type PreviewReply = z.output<typeof previewReply>

export const campaignRequest = audienceQuery.extend({
  texts: z.partialRecord(locale, campaignText),
  mark: line(100).min(1),
})
export type CampaignRequest = z.output<typeof campaignRequest>

export const campaignReply = z.object({ queued: z.int() })
