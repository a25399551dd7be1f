import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import { ChoiceCard } from '@/components/ui/choice-card'
import type { Choices, Question } from '@/lib/transfer/import/schemas'
import { answerTo } from './answers'

interface QuestionsPanelProps {
  questions: Question[]
  choices: Choices
  onAnswer(question: Question, value: string): void
}

export function QuestionsPanel({ questions, choices, onAnswer }: QuestionsPanelProps): ReactNode {
  const t = useTranslations('import.questions')
  if (questions.length === 0) return null
  return (
    <Panel title={t('title')}>
      <div className="flex flex-col gap-5">
        {questions.map((question) => {
          const name = `${question.topic} ${question.subject}`
          return (
            <fieldset key={name} className="min-w-0">
              <legend className="mb-2 text-sm font-semibold wrap-anywhere">{question.message}</legend>
              <div className="grid gap-2 sm:grid-cols-2 xl:grid-cols-4">
                {question.options.map(({ value, label }) => (
                  <ChoiceCard
                    key={value}
                    name={name}
                    checked={value === answerTo(choices, question)}
                    onChange={() => onAnswer(question, value)}
                  >
                    <bdi className="wrap-anywhere">{label}</bdi>
                  </ChoiceCard>
                ))}
              </div>
            </fieldset>
          )
        })}
      </div>
    </Panel>
  )
}
