import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { QueryState } from '@/components/admin/kit/query-state'
import { CourseTerms } from '@/components/shared/course-terms'
import { Field } from '@/components/ui/field'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import { Switch } from '@/components/ui/switch'
import { adminRequest } from '@/lib/api/admin-client'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { Course, CourseStart } from '@/lib/bookings/courses/schemas'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { addDays } from '@/lib/platform/time/dates'
import { useCountsAsVisit } from './use-courses'

/** Visits this many days back are offered for the course. An older one can be added from its own page. */
const RECENT_DAYS = 180

interface StartDialogProps {
  client: Pick<Client, 'id' | 'name'>
  onClose(): void
  /** Runs after the course has started, if it has visits left to plan. */
  onStarted(course: Course): void
}

function isSingle({ treatments, courses }: Booking, id: number): boolean {
  const isOfService = ({ serviceId }: { serviceId: number }): boolean => serviceId === id
  return treatments.some(isOfService) && !courses.some(isOfService)
}

export function StartDialog({ client, onClose, onStarted }: StartDialogProps): ReactNode {
  const t = useTranslations('courses')
  const locale = useLocale()
  const { currency, today } = useSalonFacts()
  const services = useAdminQuery('GET /admin/bookable-services', { fresh: true })
  const bookings = useAdminQuery('GET /admin/bookings', {
    query: { clientId: client.id, from: addDays(today(), -RECENT_DAYS) },
    fresh: true,
  })
  const [chosenId, setChosenId] = useState<number>()
  const [switched, setSwitched] = useState<Record<number, boolean>>({})
  const offers = services.data?.filter(({ course }) => course) ?? []
  const countsAsVisit = useCountsAsVisit()
  const countable = (id: number): Booking[] =>
    bookings.data?.filter((each) => countsAsVisit(each) && isSingle(each, id)) ?? []
  const service =
    offers.find(({ id }) => id === chosenId) ?? offers.find(({ id }) => countable(id).length > 0) ?? offers[0]
  const candidates = service ? countable(service.id) : []
  const counts = ({ id, date }: Booking): boolean => switched[id] ?? date >= today()

  const { mutate, isPending } = useAdminMutation({
    send: (body: CourseStart) => adminRequest('POST /admin/courses', { body }),
    success: t('start.done'),
    failure: t('start.failed'),
    onSuccess(course) {
      onClose()
      if (course.unbooked > 0) onStarted(course)
    },
  })

  return (
    <FormDialog
      size="sm"
      title={t('start.title')}
      description={isolate(client.name)}
      submitLabel={t('start.title')}
      submitDisabled={!service || !bookings.data}
      isDirty={false}
      busy={isPending}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault()
        if (!service || isPending) return
        // Pin the service, because the reload after saving would otherwise suggest a different one.
        setChosenId(service.id)
        mutate({
          clientId: client.id,
          serviceId: service.id,
          bookingIds: candidates.filter(counts).map(({ id }) => id),
        })
      }}
    >
      <QueryState<unknown> query={services.data ? bookings : services} failure={t('loadFailed')}>
        {() =>
          service?.course ? (
            <div className="flex flex-col gap-4">
              <Field label={t('start.service')}>
                <Select value={service.id} onChange={({ target }) => setChosenId(Number(target.value))}>
                  {offers.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {inLanguage(name, locale)}
                    </option>
                  ))}
                </Select>
              </Field>
              <div className="rounded-control bg-sand px-4 py-3">
                <CourseTerms offer={service.course} singlePrice={service.price} currency={currency} />
              </div>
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
            <Notice>{t('start.noOffers')}</Notice>
          )
        }
      </QueryState>
    </FormDialog>
  )
}
