'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import { AddButton } from '@/components/admin/kit/add-button'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { LanguageChoice } from '@/components/admin/kit/language-choice'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { MarkDot } from '@/components/admin/kit/mark-dot'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Notice } from '@/components/ui/notice'
import { Switch } from '@/components/ui/switch'
import { adminRequest } from '@/lib/api/admin-client'
import { isSame } from '@/lib/platform/audit/is-same'
import { isLocale, type Locale } from '@/lib/platform/i18n/locales'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import {
  MAX_QUESTIONS,
  type Question,
  type Questionnaire,
  questionnaireEdit,
} from '@/lib/salon/questionnaire/schemas'
import { blankItem, QuestionCard } from './question-card'

function lacksTranslation(questions: Question[], language: Locale): boolean {
  return questions.flatMap((each) => [each, ...each.options]).some(({ text }) => !text[language])
}

function readsSame(a: Questionnaire, b: Questionnaire): boolean {
  return isSame({ ...a, version: b.version }, b)
}

function Editor({ saved }: { saved: Questionnaire }): ReactNode {
  const t = useTranslations()
  const [language, setLanguage] = useState(useLocale())
  const [draft, setDraft] = useState(saved)
  const [seen, setSeen] = useState(saved)
  if (saved.version !== seen.version) {
    setSeen(saved)
    // Without an edit of her own to lose, the form follows what is stored, or saving would undo a colleague's.
    if (readsSame(draft, seen) || readsSame(draft, saved)) setDraft(saved)
  }
  const [hasTried, setTried] = useState(false)
  const { isOn, questions } = draft
  const setQuestions = (next: Question[]): void => setDraft({ ...draft, questions: next })
  const issues = questionnaireEdit.safeParse(draft, { error: issuePhrase }).error?.issues ?? []
  const errorAt = (path: string): string | undefined =>
    issues.find((issue) => hasTried && issue.path.filter((step) => !isLocale(step)).join('.') === path)
      ?.message

  const save = useAdminMutation({
    send: (body: Questionnaire) => adminRequest('PUT /admin/questionnaire', { body }),
    success: t('questionnaire.editor.saved'),
    failure: t('questionnaire.editor.saveFailed'),
    onSuccess(stored, sent) {
      setTried(false)
      setDraft((now) => (readsSame(now, sent) ? stored : { ...now, version: stored.version }))
    },
  })
  const isDirty = !readsSame(draft, saved)

  function submit(form: HTMLElement): void {
    flushSync(() => setTried(true))
    if (issues.length === 0) return save.mutate({ ...draft, version: saved.version })
    setLanguage(issues[0]?.path.find(isLocale) ?? language)
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }

  return (
    <form
      method="post"
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault()
        submit(event.currentTarget)
      }}
    >
      {saved.version === 0 && <Notice tone="warning">{t('questionnaire.editor.template')}</Notice>}
      <div>
        <Switch
          label={t('questionnaire.editor.isOn')}
          checked={isOn}
          onChange={(isOn) => setDraft({ ...draft, isOn })}
        />
        <p className="text-sm text-muted">{t('questionnaire.editor.hint')}</p>
      </div>
      <LanguageChoice label={t('common.language')} value={language} onChange={setLanguage}>
        {(each) => (
          <>
            {t(`admin.languages.${each}`)}
            {lacksTranslation(questions, each) && (
              <MarkDot label={t('questionnaire.editor.incomplete')} tone="warning" />
            )}
          </>
        )}
      </LanguageChoice>
      {questions.map((question, index) => (
        <QuestionCard
          key={question.id}
          question={question}
          number={index + 1}
          isLast={index === questions.length - 1}
          language={language}
          errorAt={(path) => errorAt(`questions.${index}.${path}`)}
          onChange={(edited) => setQuestions(questions.with(index, edited))}
          onMove={(by) => setQuestions(questions.toSpliced(index, 1).toSpliced(index + by, 0, question))}
          onRemove={() => setQuestions(questions.toSpliced(index, 1))}
        />
      ))}
      <FieldError error={errorAt('questions')} />
      <AddButton
        variant="secondary"
        className="self-start"
        label={t('questionnaire.editor.add')}
        disabled={questions.length >= MAX_QUESTIONS}
        onClick={() =>
          setQuestions([...questions, { ...blankItem(), kind: 'yesNo', options: [], attention: ['yes'] }])
        }
      />
      <div className="sticky bottom-(--bottom-bar) flex flex-col gap-3 border-t bg-ivory py-3">
        {isDirty && draft.version !== saved.version && !save.isPending && (
          <Notice tone="warning">
            {t('questionnaire.editor.meanwhile')}
            <Button variant="ghost" size="sm" className="underline" onClick={() => setDraft(saved)}>
              {t('questionnaire.editor.takeTheirs')}
            </Button>
          </Notice>
        )}
        <Button type="submit" busy={save.isPending} className="sm:self-start">
          {t('admin.save')}
        </Button>
      </div>
      <LeaveGuard hasUnsaved={isDirty} />
    </form>
  )
}

export function QuestionnaireScreen(): ReactNode {
  const t = useTranslations()
  const query = useAdminQuery('GET /admin/questionnaire', { fresh: true })
  return (
    <div className="max-w-3xl">
      <BackLink to="/admin/consent">{t('consent.form.title')}</BackLink>
      <PageHeader title={t('questionnaire.title')} subtitle={t('questionnaire.subtitle')} />
      <QueryState query={query} failure={t('questionnaire.loadFailed')}>
        {(saved) => <Editor saved={saved} />}
      </QueryState>
    </div>
  )
}
