import { hasLegalNotice, hasOwnContact } from '@/lib/reports/dashboard/checklist'
import type { Settings } from '@/lib/salon/settings/settings'
import type { StepProgress } from './schemas'
import { TICKED_STEPS } from './steps'

/** Says which steps are done. The first follows the settings, wherever they were entered. */
export function progressOf(settings: Settings): StepProgress[] {
  return [
    { id: 'salon', isDone: hasOwnContact(settings) && hasLegalNotice(settings) },
    ...TICKED_STEPS.map((id) => ({ id, isDone: settings.tickedOff.includes(id) })),
  ]
}

/** The steps for a new salon's dashboard, until all are done or the owner has declined them. */
export function offeredSteps(settings: Settings): StepProgress[] | undefined {
  if (!settings.offersFirstRun || settings.tickedOff.includes('firstRun')) return undefined
  const steps = progressOf(settings)
  return steps.every(({ isDone }) => isDone) ? undefined : steps
}
