import type { ConsultationChoices } from '@/lib/consent/schemas'

export function suggestedDevice({ services }: ConsultationChoices, serviceIds: number[]): string {
  return services.find(({ id, device }) => device && serviceIds.includes(id))?.device ?? ''
}
