const NAME = /^[\p{L}\p{M}'’-]+(?:\.? [\p{L}\p{M}'’-]+){0,3}$/u
const LONGEST = 40

/**
 * Anyone can book with a stranger's address, so a mail repeats the typed name only if it can be nothing
 * else: a few words, with no digit, link or sentence.
 */
export function greetingName(name: string): string | null {
  return name.length <= LONGEST && NAME.test(name) ? name : null
}
