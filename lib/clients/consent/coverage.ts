/** What decides which visits a consultation record covers. Days are on the salon's wall clock. */
export interface Consent {
  id: number
  serviceIds: number[]
  /** The day of the signature, or of the consultation if she signed on paper. */
  givenOn: string
  /** `upToId` names the newest record that existed when she withdrew. */
  withdrawal: { date: string; upToId: number } | null
}

/**
 * The day on which a record's consent to a service was withdrawn, if it was. A client withdraws from a treatment and
 * not from one sheet of paper, so a withdrawal reaches each consent to it that she had given by then.
 */
export function withdrawnOn(consent: Consent, serviceId: number, hers: Consent[]): string | undefined {
  const dates = hers.flatMap(({ serviceIds, withdrawal }) => {
    if (!withdrawal || !serviceIds.includes(serviceId)) return []
    return consent.id <= withdrawal.upToId || consent.givenOn < withdrawal.date ? withdrawal.date : []
  })
  return dates.sort()[0]
}

/** Whether she had consented to a service by the day of a visit, and had not withdrawn by then. */
export function isCovered(serviceId: number, date: string, hers: Consent[]): boolean {
  return hers.some((consent) => {
    if (!consent.serviceIds.includes(serviceId) || consent.givenOn > date) return false
    const end = withdrawnOn(consent, serviceId, hers)
    return end === undefined || date < end
  })
}
