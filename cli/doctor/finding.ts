/** What a check has found. Unless all is well, the text also says what to do. */
export interface Finding {
  level: 'ok' | 'warning' | 'failure'
  text: string
}

/** A check changes nothing. It may throw an `OperatorError` for a failure. */
export type Check = (now: Date) => Finding[] | Promise<Finding[]>

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const warning = (text: string): Finding => ({ level: 'warning', text })
export const failure = (text: string): Finding => ({ level: 'failure', text })

export function momentText(at: Date): string {
  return `${at.toISOString().slice(0, 16).replace('T', ' ')} UTC`
}
