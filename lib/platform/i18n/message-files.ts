import adminAccounts from '@/messages/en/admin/accounts.json'
import adminAdvertising from '@/messages/en/admin/advertising.json'
import adminBookings from '@/messages/en/admin/bookings.json'
import adminCertificates from '@/messages/en/admin/certificates.json'
import adminClients from '@/messages/en/admin/clients.json'
import adminDevices from '@/messages/en/admin/devices.json'
import adminFirstRun from '@/messages/en/admin/first-run.json'
import adminInspection from '@/messages/en/admin/inspection.json'
import adminLinks from '@/messages/en/admin/links.json'
import adminMessaging from '@/messages/en/admin/messaging.json'
import adminOpeners from '@/messages/en/admin/openers.json'
import adminPhotos from '@/messages/en/admin/photos.json'
import adminPrograms from '@/messages/en/admin/programs.json'
import adminQuestionnaire from '@/messages/en/admin/questionnaire.json'
import adminRecall from '@/messages/en/admin/recall.json'
import adminReports from '@/messages/en/admin/reports.json'
import adminSalon from '@/messages/en/admin/salon.json'
import adminShell from '@/messages/en/admin/shell.json'
import adminSigning from '@/messages/en/admin/signing.json'
import adminSms from '@/messages/en/admin/sms.json'
import adminTransfer from '@/messages/en/admin/transfer.json'
import adminWebsite from '@/messages/en/admin/website.json'
import adminWebsiteBrand from '@/messages/en/admin/website-brand.json'
import adminWebsiteLegal from '@/messages/en/admin/website-legal.json'
import adminWebsiteSections from '@/messages/en/admin/website-sections.json'
import adminWording from '@/messages/en/admin/wording.json'
import adminZones from '@/messages/en/admin/zones.json'
import noticesAdvertising from '@/messages/en/notices/advertising.json'
import noticesFollowUps from '@/messages/en/notices/follow-ups.json'
import noticesMessaging from '@/messages/en/notices/messaging.json'
import noticesReturning from '@/messages/en/notices/returning.json'
import noticesSms from '@/messages/en/notices/sms.json'
import publicBookings from '@/messages/en/public/bookings.json'
import publicFailure from '@/messages/en/public/failure.json'
import publicReturning from '@/messages/en/public/returning.json'
import publicSalon from '@/messages/en/public/salon.json'
import publicSite from '@/messages/en/public/site.json'
import sharedAccounts from '@/messages/en/shared/accounts.json'
import sharedAdvertising from '@/messages/en/shared/advertising.json'
import sharedBookings from '@/messages/en/shared/bookings.json'
import sharedPlatform from '@/messages/en/shared/platform.json'
import sharedQuestions from '@/messages/en/shared/questions.json'
import sharedSalon from '@/messages/en/shared/salon.json'
import sharedVariants from '@/messages/en/shared/variants.json'

/**
 * The English of every file under messages/<language>. A file's top-level keys are its namespaces.
 * `signing`, `openers` and `failure` have files of their own, because a browser loads them in all four languages.
 */
export const ENGLISH_FILES = {
  'admin/accounts': adminAccounts,
  'admin/advertising': adminAdvertising,
  'admin/bookings': adminBookings,
  'admin/certificates': adminCertificates,
  'admin/clients': adminClients,
  'admin/devices': adminDevices,
  'admin/first-run': adminFirstRun,
  'admin/inspection': adminInspection,
  'admin/links': adminLinks,
  'admin/messaging': adminMessaging,
  'admin/openers': adminOpeners,
  'admin/photos': adminPhotos,
  'admin/programs': adminPrograms,
  'admin/questionnaire': adminQuestionnaire,
  'admin/recall': adminRecall,
  'admin/reports': adminReports,
  'admin/salon': adminSalon,
  'admin/shell': adminShell,
  'admin/signing': adminSigning,
  'admin/sms': adminSms,
  'admin/transfer': adminTransfer,
  'admin/website': adminWebsite,
  'admin/website-brand': adminWebsiteBrand,
  'admin/website-legal': adminWebsiteLegal,
  'admin/website-sections': adminWebsiteSections,
  'admin/wording': adminWording,
  'admin/zones': adminZones,
  'notices/advertising': noticesAdvertising,
  'notices/follow-ups': noticesFollowUps,
  'notices/messaging': noticesMessaging,
  'notices/returning': noticesReturning,
  'notices/sms': noticesSms,
  'public/bookings': publicBookings,
  'public/failure': publicFailure,
  'public/returning': publicReturning,
  'public/salon': publicSalon,
  'public/site': publicSite,
  'shared/accounts': sharedAccounts,
  'shared/advertising': sharedAdvertising,
  'shared/bookings': sharedBookings,
  'shared/platform': sharedPlatform,
  'shared/questions': sharedQuestions,
  'shared/salon': sharedSalon,
  'shared/variants': sharedVariants,
}
