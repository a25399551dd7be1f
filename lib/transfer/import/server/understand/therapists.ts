import { phrase } from '@/lib/platform/i18n/phrase'
import type { TherapistRow } from '@/lib/salon/settings/server/load-salon'
import { MAX_NEW_THERAPISTS } from '../../limits'
import { refusal } from '../../refusal'
import { type Choices, NEW_THERAPIST, type Question } from '../../schemas'
import { wordKey } from '../cells/words'

export interface NamedTherapist {
  /** The id is missing until a new therapist is stored. */
  id?: number
  name: string
  isNew?: boolean
}

interface Team {
  /** The therapists by their names in the file. A new one is one object under all her spellings. */
  named: Map<string, NamedTherapist>
  questions: Question[]
}

/** Matches the file's therapists to the team. An unknown name, or one that two colleagues share, is asked about. */
export function resolveTherapists(
  names: Set<string>,
  therapists: TherapistRow[],
  choices: Choices,
  createsUnknown: boolean,
): Team {
  const answers = new Map(
    Object.entries(choices.therapists ?? {}).map(([name, answer]) => [wordKey(name), answer]),
  )
  const called = (name: string): TherapistRow[] =>
    therapists.filter((each) => wordKey(each.name) === wordKey(name))
  const questions: Question[] = []

  function resolveName(name: string): NamedTherapist {
    const all = called(name)
    const active = all.filter(({ isActive }) => isActive)
    const namesakes = active.length > 0 ? active : all
    const given = answers.get(wordKey(name))
    const chosen =
      given === undefined ? undefined : (therapists.find(({ id }) => `${id}` === given) ?? called(given)[0])
    if (given !== undefined && given !== NEW_THERAPIST && !chosen)
      throw refusal('noSuchTherapist', { name: given, team: therapists.map((each) => each.name).join(', ') })
    if (namesakes.length === 1) return chosen ?? namesakes[0] ?? { name }

    const isNew = namesakes.length === 0
    const options = (isNew ? therapists : namesakes).map((each) => ({
      value: String(each.id),
      label: isNew ? each.name : `${each.name} (${each.id})`,
    }))
    questions.push({
      topic: 'therapist',
      subject: name,
      message: phrase(isNew ? 'import.questions.therapist' : 'import.questions.namesakes', { name }),
      options: isNew
        ? [{ value: NEW_THERAPIST, label: phrase('import.questions.newTherapist') }, ...options]
        : options,
      answer: chosen ? String(chosen.id) : isNew && (given || createsUnknown) ? NEW_THERAPIST : undefined,
    })
    if (questions.length > MAX_NEW_THERAPISTS)
      throw refusal('tooManyTherapists', { limit: MAX_NEW_THERAPISTS })
    return chosen ?? { name, isNew }
  }

  const resolved: Team['named'] = new Map()
  const named: Team['named'] = new Map()
  for (const name of [...names].filter(Boolean)) {
    const therapist = resolved.get(wordKey(name)) ?? resolveName(name)
    resolved.set(wordKey(name), therapist)
    named.set(name, therapist)
  }
  return { named, questions }
}
