import type { User } from './schemas'

type LoggedFields = Pick<User, 'username' | 'firstName' | 'email' | 'imageUrl' | 'isAdmin'>

/** What the change log keeps of an account. */
export function loggedFields({ username, firstName, email, imageUrl, isAdmin }: LoggedFields): LoggedFields {
  return { username, firstName, email, imageUrl, isAdmin }
}
