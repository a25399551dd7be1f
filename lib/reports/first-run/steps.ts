export const FIRST_RUN_PATH = '/admin/welcome'

/** The steps that are ticked off like the checklist's items, whose ticks for hours and team they share. */
export const TICKED_STEPS = ['hours', 'prices', 'team', 'look', 'test-booking'] as const
export type TickedStep = (typeof TICKED_STEPS)[number]

export const FIRST_RUN_STEPS = ['salon', ...TICKED_STEPS] as const
export type FirstRunStep = (typeof FIRST_RUN_STEPS)[number]

/** The link source that tells the owner's test booking from a real guest's. */
export const TEST_LINK_SOURCE = 'test-booking'

export function stepPath(step: FirstRunStep): string {
  return `${FIRST_RUN_PATH}/${step}`
}

export function stepAfter(step: FirstRunStep): FirstRunStep | undefined {
  return FIRST_RUN_STEPS[FIRST_RUN_STEPS.indexOf(step) + 1]
}

/** Where to resume: at the first open step, or at the beginning if none is open. */
export function stepToResume(steps: { id: FirstRunStep; isDone: boolean }[]): FirstRunStep {
  return steps.find(({ isDone }) => !isDone)?.id ?? FIRST_RUN_STEPS[0]
}
