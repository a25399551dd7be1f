import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import type { Client } from '@/lib/clients/schemas'
import type { Course } from '@/lib/courses/schemas'
import { PanelButton } from '../clients/panel-button'
import { Panel } from '../kit/panel'
import { QueryState } from '../kit/query-state'
import { CourseCard } from './course-card'
import { PlanDialog } from './plan-dialog'
import { StartDialog } from './start-dialog'
import { useCourses } from './use-courses'

/** On a client's page. */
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
