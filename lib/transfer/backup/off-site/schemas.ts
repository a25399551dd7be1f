export const OFF_SITE_FAILURES = ['unreachable', 'refused', 'missing', 'full', 'altered', 'other'] as const
export type OffSiteFailure = (typeof OFF_SITE_FAILURES)[number]
