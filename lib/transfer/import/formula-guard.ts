// A spreadsheet runs a CSV cell that begins with = + - or @. A text that only looks guarded, such as '=x, gets
// an apostrophe too, so that taking one off again is always right.
const NEEDS_GUARD = /^'*[=+\-@\t\r]/

export function guardCell(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text
}

/** `'=daughter` and `=daughter` both read as `=daughter`; `'t Hooft` keeps its apostrophe. */
export function unguardCell(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text
}
