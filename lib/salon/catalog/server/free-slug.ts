import { slugify } from '@/lib/platform/text/slug'

/** A slug for a record whose slug nobody types. `standIn` serves for a name that gives none. */
export async function freeSlug(
  name: string,
  standIn: string,
  isTaken: (slug: string) => boolean | Promise<boolean>,
): Promise<string> {
  const spelled = slugify(name)
  const stem = spelled.length < 2 ? standIn : spelled
  for (let number = 1; ; number++) {
    const slug = number === 1 ? stem : `${stem}-${number}`
    if (!(await isTaken(slug))) return slug
  }
}
