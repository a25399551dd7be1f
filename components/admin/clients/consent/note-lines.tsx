import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { NOTE_FIELDS, type TreatmentNote } from '@/lib/clients/consent/note-schemas'

export function NoteLines({ note }: { note: TreatmentNote }): ReactNode {
  const t = useTranslations('consent.notes')
  return (
    <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-4 gap-y-0.5">
      {NOTE_FIELDS.filter((field) => note[field]).map((field) => (
        <div key={field} className="contents">
          <dt className="text-muted">{t(field)}</dt>
          <dd className="min-w-0 wrap-anywhere whitespace-pre-line">
            <bdi>{note[field]}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  )
}
