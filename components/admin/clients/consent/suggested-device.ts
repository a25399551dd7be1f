import type { ConsultationChoices } from '@/lib/clients/consent/schemas'

export function suggestedDevice({ services }: ConsultationChoices, serviceIds: number[]): string {
  return services.find(({ id, device }) => device && serviceIds.includes(id))?.device ?? ''
}
