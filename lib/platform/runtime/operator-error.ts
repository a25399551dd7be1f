/** A fault that whoever runs the command can mend. Its message is one sentence that says how. */
export class OperatorError extends Error {}

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code
  return typeof code === 'string' ? code : undefined
}
