import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { assertCurrent } from '@/lib/platform/http/errors'
import { LOCALES, type Localized } from '@/lib/platform/i18n/locales'
import template from '@/prisma/starter/consent-form.json'
import type { ConsentForm, ConsentFormEdit } from '../schemas'

const FORM_ID = 1
const TEMPLATE = Object.fromEntries(LOCALES.map((locale) => [locale, template[locale].join('\n\n')]))

export async function getConsentForm(db: Reader = read): Promise<ConsentForm> {
  const row = await db.consentForm.findUnique({ where: { id: FORM_ID } })
  return { text: (row?.text ?? TEMPLATE) as Localized, version: row?.version ?? 0 }
}

export function saveConsentForm({ text, version }: ConsentFormEdit, actor: Actor): Promise<ConsentForm> {
  return write(async (tx) => {
    const before = await getConsentForm(tx)
    assertCurrent(before, version)
    const form = { text, version: before.version + 1 }
    await tx.consentForm.upsert({ where: { id: FORM_ID }, create: { id: FORM_ID, ...form }, update: form })
    const isChanged = LOCALES.some((locale) => text[locale] !== before.text[locale])
    await recordChange(tx, actor, {
      entity: 'consentForm',
      action: 'updated',
      undisclosed: isChanged ? ['formText'] : [],
    })
    return form
  })
}
