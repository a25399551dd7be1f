-- AlterTable
ALTER TABLE "Salon" ADD COLUMN "floodAlertedAt" DATETIME;

-- AlterTable
ALTER TABLE "Client" ADD COLUMN "birthday" TEXT;
ALTER TABLE "Client" ADD COLUMN "erasedAt" DATETIME;
ALTER TABLE "Client" ADD COLUMN "secondPhone" TEXT;

-- CreateTable
CREATE TABLE "CalendarFeed" (
    "therapistId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tokenHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "CalendarFeed_therapistId_fkey" FOREIGN KEY ("therapistId") REFERENCES "Therapist" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Consultation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clientName" TEXT NOT NULL,
    "advisedBy" TEXT NOT NULL,
    "advisedOn" TEXT NOT NULL,
    "services" JSONB NOT NULL,
    "device" TEXT NOT NULL,
    "remarks" TEXT NOT NULL,
    "method" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "signature" JSONB,
    "recordedBy" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "keepUntil" TEXT NOT NULL,
    "voidedAt" DATETIME,
    "voidReason" TEXT,
    "voidedBy" TEXT,
    "clientId" INTEGER,
    CONSTRAINT "Consultation_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ConsentForm" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "text" JSONB NOT NULL,
    "version" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Course" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clientId" INTEGER NOT NULL,
    "serviceId" INTEGER NOT NULL,
    "serviceName" JSONB NOT NULL,
    "visitCount" INTEGER NOT NULL,
    "priceCents" INTEGER NOT NULL,
    "minDays" INTEGER NOT NULL,
    "recommendedDays" INTEGER NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "dueOn" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Course_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Course_serviceId_fkey" FOREIGN KEY ("serviceId") REFERENCES "Service" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CourseVisit" (
    "courseId" INTEGER NOT NULL,
    "bookingId" INTEGER NOT NULL,
    "singlePriceCents" INTEGER NOT NULL,

    PRIMARY KEY ("courseId", "bookingId"),
    CONSTRAINT "CourseVisit_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CourseVisit_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TreatmentNote" (
    "bookingId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "area" TEXT NOT NULL,
    "deviceSettings" TEXT NOT NULL,
    "reaction" TEXT NOT NULL,
    "writtenBy" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    CONSTRAINT "TreatmentNote_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WaitingEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "foldedName" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "serviceIds" JSONB NOT NULL,
    "therapistId" INTEGER,
    "dates" JSONB NOT NULL,
    "lastDate" TEXT NOT NULL,
    "dayParts" JSONB NOT NULL,
    "freeWhenAsked" JSONB NOT NULL,
    "offers" JSONB NOT NULL,
    "key" TEXT,
    "closedAt" DATETIME,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "wording" JSONB,
    "key" TEXT,
    "messageId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failure" TEXT,
    "failureDetail" TEXT,
    "sentAt" DATETIME,
    "createdAt" DATETIME NOT NULL,
    "bookingId" INTEGER,
    "contactMessageId" INTEGER,
    "waitingEntryId" INTEGER,
    CONSTRAINT "Mail_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mail_contactMessageId_fkey" FOREIGN KEY ("contactMessageId") REFERENCES "ContactMessage" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SecondFactor" (
    "userId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "secret" TEXT NOT NULL,
    "lastStep" INTEGER,
    "recoveryHashes" JSONB NOT NULL,
    CONSTRAINT "SecondFactor_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Service" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT,
    "categoryId" INTEGER,
    "name" JSONB NOT NULL,
    "description" JSONB NOT NULL,
    "longDescription" JSONB NOT NULL,
    "benefits" JSONB NOT NULL,
    "includes" JSONB NOT NULL,
    "preparation" JSONB NOT NULL,
    "duration" INTEGER NOT NULL,
    "cleanupMinutes" INTEGER NOT NULL DEFAULT 0,
    "priceCents" INTEGER NOT NULL,
    "courseVisits" INTEGER,
    "coursePriceCents" INTEGER,
    "courseMinDays" INTEGER,
    "courseRecommendedDays" INTEGER,
    "imageUrl" TEXT NOT NULL,
    "imageLarge" TEXT,
    "requiresConsultation" BOOLEAN NOT NULL DEFAULT false,
    "hasStandIns" BOOLEAN NOT NULL DEFAULT false,
    "isActive" BOOLEAN NOT NULL DEFAULT true,
    "archivedAt" DATETIME,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Service_categoryId_fkey" FOREIGN KEY ("categoryId") REFERENCES "Category" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Service" ("archivedAt", "benefits", "categoryId", "cleanupMinutes", "createdAt", "description", "duration", "id", "imageLarge", "imageUrl", "includes", "isActive", "longDescription", "name", "preparation", "priceCents", "requiresConsultation", "slug", "version") SELECT "archivedAt", "benefits", "categoryId", "cleanupMinutes", "createdAt", "description", "duration", "id", "imageLarge", "imageUrl", "includes", "isActive", "longDescription", "name", "preparation", "priceCents", "requiresConsultation", "slug", "version" FROM "Service";
DROP TABLE "Service";
ALTER TABLE "new_Service" RENAME TO "Service";
CREATE UNIQUE INDEX "Service_slug_key" ON "Service"("slug");
CREATE INDEX "Service_categoryId_idx" ON "Service"("categoryId");
CREATE TABLE "new_Booking" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clientId" INTEGER,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "locale" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "cancelReason" TEXT,
    "source" TEXT NOT NULL,
    "note" TEXT NOT NULL DEFAULT '',
    "discountPercent" INTEGER NOT NULL DEFAULT 0,
    "hasChosenTherapist" BOOLEAN NOT NULL DEFAULT false,
    "isImported" BOOLEAN NOT NULL DEFAULT false,
    "coursePlaces" JSONB,
    "startsAt" DATETIME NOT NULL,
    "endsAt" DATETIME NOT NULL,
    "askedAgainAt" DATETIME,
    "reminderOpenedAt" DATETIME,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Booking_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Booking" ("cancelReason", "clientId", "createdAt", "discountPercent", "email", "endsAt", "hasChosenTherapist", "id", "locale", "name", "note", "phone", "searchText", "source", "startsAt", "status", "version") SELECT "cancelReason", "clientId", "createdAt", "discountPercent", "email", "endsAt", "hasChosenTherapist", "id", "locale", "name", "note", "phone", "searchText", "source", "startsAt", "status", "version" FROM "Booking";
DROP TABLE "Booking";
ALTER TABLE "new_Booking" RENAME TO "Booking";
CREATE INDEX "Booking_startsAt_idx" ON "Booking"("startsAt");
CREATE INDEX "Booking_status_startsAt_idx" ON "Booking"("status", "startsAt");
CREATE INDEX "Booking_clientId_startsAt_idx" ON "Booking"("clientId", "startsAt");
CREATE INDEX "Booking_searchText_status_idx" ON "Booking"("searchText", "status");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "CalendarFeed_tokenHash_key" ON "CalendarFeed"("tokenHash");

-- CreateIndex
CREATE INDEX "Consultation_clientId_idx" ON "Consultation"("clientId");

-- CreateIndex
CREATE INDEX "Consultation_keepUntil_idx" ON "Consultation"("keepUntil");

-- CreateIndex
CREATE INDEX "Course_clientId_idx" ON "Course"("clientId");

-- CreateIndex
CREATE INDEX "Course_serviceId_idx" ON "Course"("serviceId");

-- CreateIndex
CREATE INDEX "Course_status_dueOn_idx" ON "Course"("status", "dueOn");

-- CreateIndex
CREATE INDEX "CourseVisit_bookingId_idx" ON "CourseVisit"("bookingId");

-- CreateIndex
CREATE INDEX "WaitingEntry_foldedName_idx" ON "WaitingEntry"("foldedName");

-- CreateIndex
CREATE INDEX "WaitingEntry_lastDate_idx" ON "WaitingEntry"("lastDate");

-- CreateIndex
CREATE UNIQUE INDEX "Mail_key_key" ON "Mail"("key");

-- CreateIndex
CREATE INDEX "Mail_status_dueAt_idx" ON "Mail"("status", "dueAt");

-- CreateIndex
CREATE INDEX "Mail_to_sentAt_idx" ON "Mail"("to", "sentAt");

-- CreateIndex
CREATE INDEX "Mail_expiresAt_idx" ON "Mail"("expiresAt");

-- CreateIndex
CREATE INDEX "Mail_bookingId_idx" ON "Mail"("bookingId");

-- CreateIndex
CREATE INDEX "Mail_contactMessageId_idx" ON "Mail"("contactMessageId");

-- CreateIndex
CREATE INDEX "Mail_waitingEntryId_idx" ON "Mail"("waitingEntryId");

-- CreateIndex
CREATE INDEX "Client_secondPhone_idx" ON "Client"("secondPhone");

-- CreateIndex
CREATE INDEX "ContactMessage_email_idx" ON "ContactMessage"("email");

-- CreateIndex
CREATE INDEX "ContactMessage_phone_idx" ON "ContactMessage"("phone");

-- CreateIndex
CREATE INDEX "ContactMessage_createdAt_idx" ON "ContactMessage"("createdAt");

-- CreateIndex
CREATE INDEX "Change_at_idx" ON "Change"("at");

