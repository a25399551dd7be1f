/** Marks a released column or table whose data a migration drops on purpose. */
export const GONE = Symbol('gone')

const cents = (column) => (row) => row[column] && row[column] / 10

/**
 * How released data is read after a migration that reshapes it, by the migration's name and then by table.
 * Whatever is not named here must keep its table, its column and its value. New columns and tables need no entry.
 * Each function gets the tables as that migration leaves them. GONE may stand for a table or a column.
 */
export const RESHAPES = {
  '20261225193000_lines_and_events': {
    BookedTreatment: {
      rows: ({ BookingLine }) => BookingLine,
      columns: { priceCents: (line) => line.courseShareCents ?? line.listPriceCents },
    },
    CourseVisit: {
      columns: {
        singlePriceCents({ courseId, bookingId }, { Course, BookingLine }) {
          const { serviceId } = Course.find(({ id }) => id === courseId)
          return BookingLine.find((line) => line.bookingId === bookingId && line.serviceId === serviceId)
            .listPriceCents
        },
      },
    },
    Mail: { rows: ({ Notice }) => Notice.filter(({ channel }) => channel === 'mail') },
  },
  '20261229140000_mills': {
    Service: { columns: { priceCents: cents('priceMills'), coursePriceCents: cents('coursePriceMills') } },
    Course: { columns: { priceCents: cents('priceMills') } },
    BookingLine: {
      columns: { listPriceCents: cents('listPriceMills'), courseShareCents: cents('courseShareMills') },
    },
  },
}
