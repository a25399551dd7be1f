export const CHANGED_ENTITIES = [
  'booking',
  'client',
  'consultation',
  'consentForm',
  'course',
  'membership',
  'service',
  'combination',
  'category',
  'block',
  'waitingEntry',
  'holiday',
  'specialHours',
  'therapist',
  'shiftException',
  'equipment',
  'import',
  'user',
  'export',
  'backup',
  'retention',
  'settings',
] as const
export type ChangedEntity = (typeof CHANGED_ENTITIES)[number]

export const CHANGE_ACTIONS = [
  'created',
  'updated',
  'deleted',
  'exported',
  'opened',
  'erased',
  'expired',
  'restored',
] as const
export type ChangeAction = (typeof CHANGE_ACTIONS)[number]
