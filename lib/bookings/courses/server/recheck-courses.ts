import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'

const COURSES_PER_RUN = 50

/** Works out again each course for which a request has lapsed, since nobody's change sets that off. */
export async function recheckCourses(now: Date): Promise<void> {
  const where = { recheckAt: { lte: now } }
  for (const { id } of await read.course.findMany({ where, select: { id: true }, take: COURSES_PER_RUN })) {
    await write(
      async (tx) => {
        // Another instance may have done it, or the client may have been erased.
        if (await tx.course.count({ where: { id, ...where } })) await recalculateCourse(tx, id, now)
      },
      { background: true },
    )
  }
}
