import { useLocale, useTranslations } from 'next-intl'
import { Fragment, type ReactNode, useState } from 'react'
import { type FieldErrors, FormProvider, useWatch } from 'react-hook-form'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { LanguageChoice } from '@/components/admin/kit/language-choice'
import { MarkDot } from '@/components/admin/kit/mark-dot'
import { useRecordForm } from '@/components/admin/kit/use-record-form'
import { ChangedMeanwhile } from '@/components/admin/reports/change-log/changed-meanwhile'
import { adminRequest } from '@/lib/api/admin-client'
import { ADVERTISEMENTS } from '@/lib/messaging/wording/editable-messages'
import { type Part, PARTS, WORDED_CHANNELS } from '@/lib/messaging/wording/parts'
import type { TextEdit, WordedMessage, WordedText, WordingReply } from '@/lib/messaging/wording/schemas'
import { ownText, shownTexts } from '@/lib/messaging/wording/text-rules'
import { LANGUAGE_NAMES, type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import { editsOf, messageForm, type MessageValues } from './message-form'
import { PartField } from './part-field'
import { Preview } from './preview'

interface MessageDialogProps {
  message: WordedMessage
  wording: WordingReply
  onClose(): void
}

export function MessageDialog({ message, wording, onClose }: MessageDialogProps): ReactNode {
  const t = useTranslations('wording')
  const { name, texts } = message
  const [language, setLanguage] = useState<Locale>(useLocale())
  const stored = shownTexts(message)
  const { form } = useRecordForm(messageForm(message), stored)
  const values = useWatch({ control: form.control }) as MessageValues
  const save = useAdminMutation({
    send: (edits: TextEdit[]) =>
      adminRequest('PUT /admin/wording/{name}', { params: { name }, body: { edits } }),
    success: t('saved'),
    failure: t('saveFailed'),
    form,
    onSuccess: onClose,
  })

  const ownIn = (locale: Locale, { part, original }: WordedText): string =>
    ownText(part, values[part]?.[locale] ?? '', original[locale])
  const greetings = wording.messages.find((each) => each.name === 'greeting')
  const shown: Partial<Record<Part, string>> = Object.fromEntries([
    ...(greetings?.texts ?? []).map(({ part, own, original }) => [part, own[language] || original[language]]),
    ...texts.map((text) => [text.part, ownIn(language, text) || text.original[language]]),
  ])

  function showFault(errors: FieldErrors<MessageValues>): void {
    const isFaulty = (locale: Locale): boolean => texts.some(({ part }) => errors[part]?.[locale])
    setLanguage([language, ...LOCALES].find(isFaulty) ?? language)
  }

  return (
    <FormProvider {...form}>
      <FormDialog
        focusPanel
        size="lg"
        title={t(`messages.${name}.name`)}
        busy={save.isPending}
        isDirty={editsOf(message, values).length > 0}
        onClose={onClose}
        onSubmit={form.handleSubmit((typed) => save.mutate(editsOf(message, typed)), showFault)}
      >
        <div className="sticky -top-2 z-10 -my-2 bg-ivory py-2">
          <LanguageChoice label={t('language')} value={language} onChange={setLanguage}>
            {(locale) => (
              <>
                <span lang={locale}>{LANGUAGE_NAMES[locale]}</span>
                {texts.some((text) => ownIn(locale, text)) && <MarkDot label={t('changed')} tone="accent" />}
              </>
            )}
          </LanguageChoice>
        </div>
        <ChangedMeanwhile entity="wording" fields={stored} isSaving={save.isPending} isBrief />
        <p className="text-sm text-muted">
          {t(`messages.${name}.when`)}{' '}
          {t(ADVERTISEMENTS.includes(name) ? 'hints.advertising' : 'hints.noAdvertising')}
        </p>
        {WORDED_CHANNELS.map((channel) => {
          const inChannel = texts.filter(({ part }) => PARTS[part].channel === channel)
          // A mail's parts share one preview. Every other text is a message of its own.
          const isMail = inChannel.some(({ part }) => part === 'subject')
          const blocks = isMail ? [inChannel] : inChannel.map((text) => [text])
          if (blocks.length === 0) return null
          return (
            <section key={channel} aria-label={t(`channels.${channel}`)} className="border-t pt-4">
              <h3 className="mb-3 eyebrow text-wine">{t(`channels.${channel}`)}</h3>
              <div className="grid items-start gap-x-6 gap-y-4 md:grid-cols-[6fr_5fr]">
                {blocks.map((block) => (
                  <Fragment key={`${block[0]?.part} ${language}`}>
                    <div className="flex min-w-0 flex-col gap-3">
                      {block.map((text) => (
                        <PartField key={text.part} text={text} language={language} />
                      ))}
                    </div>
                    <Preview
                      name={name}
                      part={block[0]?.part ?? 'subject'}
                      shown={shown}
                      wording={wording}
                      language={language}
                    />
                  </Fragment>
                ))}
              </div>
            </section>
          )
        })}
      </FormDialog>
    </FormProvider>
  )
}
