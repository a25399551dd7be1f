import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { FormProvider, useForm } from 'react-hook-form'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { CourseTerms } from '@/components/shared/course-terms'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import { Switch } from '@/components/ui/switch'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking } from '@/lib/bookings/core/schemas'
import { servicesOutside } from '@/lib/bookings/courses/places'
import type { Course, CourseStart } from '@/lib/bookings/courses/schemas'
import { usualTerms } from '@/lib/bookings/courses/terms'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { addDays } from '@/lib/platform/time/dates'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { TermsFields, termsForm, termsValues } from './terms-fields'
import { type CourseSubject, useCourseSubjects } from './use-course-subjects'
import { useCountsAsVisit } from './use-courses'

/** Visits this many days back are offered for the course. An older one can be added from its own page. */
const RECENT_DAYS = 180

interface StartDialogProps {
  client: Pick<Client, 'id' | 'name'>
  onClose(): void
  /** Runs after the course has started, if it has visits left to plan. */
  onStarted(course: Course): void
}

function SubjectOptions({ label, subjects }: { label: string; subjects: CourseSubject[] }): ReactNode {
  if (subjects.length === 0) return null
  return (
    <optgroup label={label}>
      {subjects.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </optgroup>
  )
}

export function StartDialog({ client, onClose, onStarted }: StartDialogProps): ReactNode {
  const t = useTranslations('courses')
  const locale = useLocale()
  const { currency, today } = useSalonFacts()
  const { subjects, queries } = useCourseSubjects()
  const bookings = useAdminQuery('GET /admin/bookings', {
    query: { clientId: client.id, from: addDays(today(), -RECENT_DAYS) },
    fresh: true,
  })
  const awaited = [...queries, bookings].find(({ data }) => !data)
  const [chosenKey, setChosenKey] = useState<string>()
  const [pickedIds, setPickedIds] = useState<number[]>([])
  const [hasOwnTerms, setOwnTerms] = useState(false)
  const [switched, setSwitched] = useState<Record<number, boolean>>({})
  const countsAsVisit = useCountsAsVisit()

  const idsOf = ({ services, pick }: CourseSubject): number[] =>
    services.map(({ id }) => id).filter((id) => !pick || pickedIds.includes(id))
  const isWhole = (subject: CourseSubject): boolean => !subject.pick || idsOf(subject).length === subject.pick
  const countable = (subject: CourseSubject): Booking[] =>
    (isWhole(subject) ? (bookings.data ?? []) : []).filter(
      (each) =>
        countsAsVisit(each) &&
        idsOf(subject).every((id) => servicesOutside(each.courses, each.treatments).includes(id)),
    )
  const offered = subjects.filter(({ offer }) => offer)
  const subject = subjects.find(({ key }) => key === chosenKey)
  // The suggestion is made once, because a reload would otherwise replace it under the user's hands.
  const suggested = offered.find((each) => countable(each).length > 0) ?? offered[0] ?? subjects[0]
  if (!subject && !awaited && suggested) setChosenKey(suggested.key)
  const candidates = subject ? countable(subject) : []
  const counts = ({ id, date }: Booking): boolean => switched[id] ?? date >= today()

  const usual = termsValues(usualTerms(subject?.offer ?? null))
  const form = useForm({ resolver: formResolver(termsForm(currency)), defaultValues: usual })
  const { isDirty } = form.formState
  const followSubject = useEffectEvent(() => form.reset(usual))
  useEffect(() => followSubject(), [chosenKey])

  const { mutate, isPending } = useAdminMutation({
    send: (body: CourseStart) => adminRequest('POST /admin/courses', { body }),
    success: t('start.done'),
    failure: t('start.failed'),
    form,
    onSuccess(course) {
      onClose()
      if (course.unbooked > 0) onStarted(course)
    },
  })
  const start = form.handleSubmit(
    (terms) => {
      if (!subject || isPending) return
      const bookingIds = candidates.filter(counts).map(({ id }) => id)
      mutate({ ...terms, ...subject.request, clientId: client.id, serviceIds: idsOf(subject), bookingIds })
    },
    () => setOwnTerms(true),
  )

  return (
    <FormProvider {...form}>
      <FormDialog
        size="sm"
        title={t('start.title')}
        description={isolate(client.name)}
        submitLabel={t('start.title')}
        submitDisabled={!subject || !isWhole(subject)}
        isDirty={isDirty}
        busy={isPending}
        onClose={onClose}
        onSubmit={start}
      >
        <QueryState<unknown> query={awaited ?? bookings} failure={t('loadFailed')}>
          {() =>
            subject ? (
              <div className="flex flex-col gap-4">
                <Field label={t('start.service')}>
                  <Select value={subject.key} onChange={({ target }) => setChosenKey(target.value)}>
                    <SubjectOptions label={t('start.offered')} subjects={offered} />
                    <SubjectOptions
                      label={t('terms.own')}
                      subjects={subjects.filter(({ offer }) => !offer)}
                    />
                  </Select>
                </Field>
                {subject.pick && (
                  <fieldset>
                    <legend className="text-sm font-semibold">
                      {t('start.choose', { count: subject.pick })}
                    </legend>
                    {subject.services.map(({ id, name }) => (
                      <Switch
                        key={id}
                        label={name}
                        checked={pickedIds.includes(id)}
                        disabled={isWhole(subject) && !pickedIds.includes(id)}
                        onChange={(isOn) =>
                          setPickedIds(isOn ? [...pickedIds, id] : pickedIds.filter((each) => each !== id))
                        }
                      />
                    ))}
                  </fieldset>
                )}
                {subject.offer && !hasOwnTerms ? (
                  <div className="rounded-control bg-sand px-4 py-3">
                    <CourseTerms offer={subject.offer} singlePrice={subject.price} currency={currency} />
                    <Button variant="secondary" size="sm" className="mt-3" onClick={() => setOwnTerms(true)}>
                      {t('terms.own')}
                    </Button>
                  </div>
                ) : (
                  <TermsFields />
                )}
                {candidates.length > 0 && (
                  <fieldset>
                    <legend className="text-sm font-semibold">{t('start.bookings')}</legend>
                    {candidates.map((booking) => (
                      <Switch
                        key={booking.id}
                        label={`${formatDate(booking.date, locale, 'medium')} · ${booking.time}`}
                        checked={counts(booking)}
                        onChange={(isOn) => setSwitched({ ...switched, [booking.id]: isOn })}
                      />
                    ))}
                  </fieldset>
                )}
              </div>
            ) : (
              <Notice>{t('start.noServices')}</Notice>
            )
          }
        </QueryState>
      </FormDialog>
    </FormProvider>
  )
}
