import type { CurrentUser } from '../schemas'

export function presentCurrentUser({
  id,
  username,
  firstName,
  email,
  imageUrl,
  isAdmin,
}: CurrentUser): CurrentUser {
  return { id, username, firstName, email, imageUrl, isAdmin }
}
