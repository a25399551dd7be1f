import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PanelButton } from '@/components/admin/clients/records/panel-button'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import type { Course } from '@/lib/bookings/courses/schemas'
import type { Client } from '@/lib/clients/records/schemas'
import { CourseCard } from './course-card'
import { PlanDialog } from './plan-dialog'
import { StartDialog } from './start-dialog'
import { useCourses } from './use-courses'

/** Lists a client's courses on her page. */
export function CoursesPanel({ client }: { client: Client }): ReactNode {
  const t = useTranslations('courses')
  const query = useCourses(client.id)
  const [isStarting, setStarting] = useState(false)
  const [planned, setPlanned] = useState<Course>()
  return (
    <Panel
      title={t('title')}
      action={<PanelButton onClick={() => setStarting(true)}>{t('start.title')}</PanelButton>}
    >
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<p className="text-sm text-muted">{t('none')}</p>}
      >
        {(courses) => (
          <ul className="divide-y">
            {courses
              .toSorted((a, b) => Number(b.status === 'open') - Number(a.status === 'open'))
              .map((course) => (
                <CourseCard key={course.id} course={course} onPlan={() => setPlanned(course)} />
              ))}
          </ul>
        )}
      </QueryState>
      {isStarting && (
        <StartDialog client={client} onClose={() => setStarting(false)} onStarted={setPlanned} />
      )}
      {planned && <PlanDialog opened={planned} onClose={() => setPlanned(undefined)} />}
    </Panel>
  )
}
