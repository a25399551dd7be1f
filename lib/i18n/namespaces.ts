import admin from '@/messages/en/admin.json'
import affected from '@/messages/en/affected.json'
import auth from '@/messages/en/auth.json'
import backup from '@/messages/en/backup.json'
import blocks from '@/messages/en/blocks.json'
import booking from '@/messages/en/booking.json'
import bookings from '@/messages/en/bookings.json'
import calendar from '@/messages/en/calendar.json'
import catalog from '@/messages/en/catalog.json'
import categories from '@/messages/en/categories.json'
import changes from '@/messages/en/changes.json'
import clients from '@/messages/en/clients.json'
import columns from '@/messages/en/columns.json'
import codes from '@/messages/en/codes.json'
import common from '@/messages/en/common.json'
import consent from '@/messages/en/consent.json'
import contact from '@/messages/en/contact.json'
import courseOffer from '@/messages/en/courseOffer.json'
import courses from '@/messages/en/courses.json'
import dashboard from '@/messages/en/dashboard.json'
import desk from '@/messages/en/desk.json'
import diagnostics from '@/messages/en/diagnostics.json'
import diary from '@/messages/en/diary.json'
import equipment from '@/messages/en/equipment.json'
import erased from '@/messages/en/erased.json'
import errors from '@/messages/en/errors.json'
import exportTexts from '@/messages/en/exports.json'
import failure from '@/messages/en/failure.json'
import holidays from '@/messages/en/holidays.json'
import home from '@/messages/en/home.json'
import hours from '@/messages/en/hours.json'
import images from '@/messages/en/images.json'
import importing from '@/messages/en/import.json'
import inbox from '@/messages/en/inbox.json'
import junk from '@/messages/en/junk.json'
import legal from '@/messages/en/legal.json'
import mail from '@/messages/en/mail.json'
import memberships from '@/messages/en/memberships.json'
import menu from '@/messages/en/menu.json'
import missing from '@/messages/en/missing.json'
import outbox from '@/messages/en/outbox.json'
import prices from '@/messages/en/prices.json'
import privacy from '@/messages/en/privacy.json'
import rights from '@/messages/en/rights.json'
import seo from '@/messages/en/seo.json'
import services from '@/messages/en/services.json'
import profile from '@/messages/en/profile.json'
import recovery from '@/messages/en/recovery.json'
import reports from '@/messages/en/reports.json'
import settings from '@/messages/en/settings.json'
import signing from '@/messages/en/signing.json'
import site from '@/messages/en/site.json'
import specialHours from '@/messages/en/specialHours.json'
import team from '@/messages/en/team.json'
import treatment from '@/messages/en/treatment.json'
import users from '@/messages/en/users.json'
import validation from '@/messages/en/validation.json'
import visit from '@/messages/en/visit.json'
import whatsapp from '@/messages/en/whatsapp.json'
import waiting from '@/messages/en/waiting.json'
import waitingDesk from '@/messages/en/waitingDesk.json'
import waitingMail from '@/messages/en/waitingMail.json'
import waitingPage from '@/messages/en/waitingPage.json'
import wizard from '@/messages/en/wizard.json'

/** One entry per file in messages/<language>. English gives the keys their types. */
export const ENGLISH = {
  admin,
  affected,
  auth,
  backup,
  blocks,
  booking,
  bookings,
  calendar,
  catalog,
  categories,
  changes,
  clients,
  columns,
  codes,
  common,
  consent,
  contact,
  courseOffer,
  courses,
  dashboard,
  desk,
  diagnostics,
  diary,
  equipment,
  erased,
  errors,
  exports: exportTexts,
  failure,
  holidays,
  home,
  hours,
  images,
  import: importing,
  inbox,
  junk,
  legal,
  mail,
  memberships,
  menu,
  missing,
  outbox,
  prices,
  privacy,
  rights,
  seo,
  services,
  profile,
  recovery,
  reports,
  settings,
  signing,
  site,
  specialHours,
  team,
  treatment,
  users,
  validation,
  visit,
  whatsapp,
  waiting,
  waitingDesk,
  waitingMail,
  waitingPage,
  wizard,
}
