/** How many minutes a zone's clocks are ahead of UTC at an instant. */
export interface ZoneSample {
  instant: number
  offset: number
}

/** Compares clocks and not names, so a device in Paris is not elsewhere for a salon in Berlin. */
export function isDeviceElsewhere(samples: ZoneSample[]): boolean {
  return samples.some(({ instant, offset }) => -new Date(instant).getTimezoneOffset() !== offset)
}
