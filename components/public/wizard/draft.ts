import { newIdempotencyKey } from '@/lib/platform/http/idempotency-key'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { Service } from '@/lib/salon/catalog/schemas'

export const STEPS = [1, 2, 3] as const
export type Step = (typeof STEPS)[number]

/** The choices that decide which times are free. */
export interface Visit {
  serviceId: number
  extraServiceIds: number[]
  therapistId: number | null
}

export interface Details {
  name: string
  email: string
  phone: string
}

/** The request last sent, so that sending the same again reuses its Idempotency-Key. */
export interface Attempt {
  content: string
  key: string
}

export interface EarlierChoice {
  date: string
  time: string | null
}

/** What a guest has entered in the wizard. */
export interface Draft {
  step: Step
  category: string | null
  visit: Visit | null
  date: string | null
  time: string | null
  /** The day and time chosen before the visit was changed. The time is chosen again if it is still free. */
  earlier: EarlierChoice | null
  details: Details
  attempt: Attempt | null
}

export const EMPTY_DRAFT: Draft = {
  step: 1,
  category: null,
  visit: null,
  date: null,
  time: null,
  earlier: null,
  details: { name: '', email: '', phone: '' },
  attempt: null,
}

type Choice = Pick<Service, 'id' | 'category'>

export type DraftChange =
  | { type: 'step'; step: Step }
  | { type: 'category'; category: string }
  | { type: 'service'; service: Choice }
  | { type: 'visit'; visit: Visit }
  | { type: 'date'; date: string }
  | { type: 'suggestedDate'; date: string }
  | { type: 'time'; time: string | null }
  | { type: 'start'; start: WallClock }
  | { type: 'details'; details: Details }
  | { type: 'attempt'; attempt: Attempt }
  | { type: 'withdrawn' }
  | { type: 'booked' }

export function furthestStep({ visit, date, time }: Draft): Step {
  if (!visit) return 1
  return date && time ? 3 : 2
}

export function hasAllDetails({ details }: Draft): boolean {
  return Object.values(details).every((text) => text.trim() !== '')
}

function withoutVisit(draft: Draft): Draft {
  return { ...draft, step: 1, visit: null, date: null, time: null, earlier: null }
}

export function changeDraft(draft: Draft, change: DraftChange): Draft {
  switch (change.type) {
    case 'step':
      return change.step <= furthestStep(draft) ? { ...draft, step: change.step } : draft
    case 'category':
      if (change.category === draft.category) return draft
      return { ...withoutVisit(draft), category: change.category }
    case 'service': {
      const { id, category } = change.service
      if (id === draft.visit?.serviceId) return draft
      const visit = { serviceId: id, extraServiceIds: [], therapistId: null }
      return { ...withoutVisit(draft), category, visit }
    }
    case 'visit': {
      const { date, time } = draft
      const earlier = draft.earlier ?? (date ? { date, time } : null)
      const step = Math.min(draft.step, 2) as Step
      return { ...draft, step, visit: change.visit, date: earlier?.date ?? null, time: null, earlier }
    }
    case 'date':
      return change.date === draft.date ? draft : { ...draft, date: change.date, time: null, earlier: null }
    case 'suggestedDate':
      return { ...draft, date: change.date }
    case 'time':
      return { ...draft, time: change.time, earlier: null }
    case 'start':
      return { ...draft, ...change.start }
    case 'details':
      return { ...draft, details: change.details }
    case 'attempt':
      return { ...draft, attempt: change.attempt }
    case 'withdrawn':
      return { ...withoutVisit(draft), category: null }
    case 'booked':
      return EMPTY_DRAFT
  }
}

/** Drops from a stored draft what can no longer be booked, and keeps what was typed. */
export function resumeDraft(stored: Draft, services: Choice[], today: string): Draft {
  const service = services.find(({ id }) => id === stored.visit?.serviceId)
  if (!service) {
    const isOffered = services.some(({ category }) => category === stored.category)
    return { ...withoutVisit(stored), category: isOffered ? stored.category : null }
  }
  const isPast = [stored.date, stored.earlier?.date].some((date) => date && date < today)
  const draft = {
    ...stored,
    category: service.category,
    ...(isPast && { date: null, time: null, earlier: null }),
  }
  return { ...draft, step: Math.min(draft.step, furthestStep(draft)) as Step }
}

export function attemptFor({ visit, date, time, attempt }: Draft, details: Details): Attempt {
  const content = JSON.stringify([visit, date, time, details.name, details.email, details.phone])
  if (attempt?.content === content) return attempt
  return { content, key: newIdempotencyKey() }
}
