-- AlterTable
ALTER TABLE "Salon" ADD COLUMN     "floodAlertedAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Service" ADD COLUMN     "courseMinDays" INTEGER,
ADD COLUMN     "coursePriceCents" INTEGER,
ADD COLUMN     "courseRecommendedDays" INTEGER,
ADD COLUMN     "courseVisits" INTEGER,
ADD COLUMN     "hasStandIns" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Client" ADD COLUMN     "birthday" TEXT,
ADD COLUMN     "erasedAt" TIMESTAMP(3),
ADD COLUMN     "secondPhone" TEXT;

-- AlterTable
ALTER TABLE "Booking" ADD COLUMN     "askedAgainAt" TIMESTAMP(3),
ADD COLUMN     "coursePlaces" JSONB,
ADD COLUMN     "isImported" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reminderOpenedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "CalendarFeed" (
    "therapistId" INTEGER NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CalendarFeed_pkey" PRIMARY KEY ("therapistId")
);

-- CreateTable
CREATE TABLE "Consultation" (
    "id" SERIAL NOT NULL,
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
    "createdAt" TIMESTAMP(3) NOT NULL,
    "keepUntil" TEXT NOT NULL,
    "voidedAt" TIMESTAMP(3),
    "voidReason" TEXT,
    "voidedBy" TEXT,
    "clientId" INTEGER,

    CONSTRAINT "Consultation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ConsentForm" (
    "id" INTEGER NOT NULL,
    "text" JSONB NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "ConsentForm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Course" (
    "id" SERIAL NOT NULL,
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
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Course_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CourseVisit" (
    "courseId" INTEGER NOT NULL,
    "bookingId" INTEGER NOT NULL,
    "singlePriceCents" INTEGER NOT NULL,

    CONSTRAINT "CourseVisit_pkey" PRIMARY KEY ("courseId","bookingId")
);

-- CreateTable
CREATE TABLE "TreatmentNote" (
    "bookingId" INTEGER NOT NULL,
    "area" TEXT NOT NULL,
    "deviceSettings" TEXT NOT NULL,
    "reaction" TEXT NOT NULL,
    "writtenBy" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "TreatmentNote_pkey" PRIMARY KEY ("bookingId")
);

-- CreateTable
CREATE TABLE "WaitingEntry" (
    "id" SERIAL NOT NULL,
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
    "closedAt" TIMESTAMP(3),
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "WaitingEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "wording" JSONB,
    "key" TEXT,
    "messageId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failure" TEXT,
    "failureDetail" TEXT,
    "sentAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "bookingId" INTEGER,
    "contactMessageId" INTEGER,
    "waitingEntryId" INTEGER,

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SecondFactor" (
    "userId" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,
    "lastStep" INTEGER,
    "recoveryHashes" JSONB NOT NULL,

    CONSTRAINT "SecondFactor_pkey" PRIMARY KEY ("userId")
);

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
CREATE INDEX "Booking_searchText_status_idx" ON "Booking"("searchText", "status");

-- CreateIndex
CREATE INDEX "ContactMessage_email_idx" ON "ContactMessage"("email");

-- CreateIndex
CREATE INDEX "ContactMessage_phone_idx" ON "ContactMessage"("phone");

-- CreateIndex
CREATE INDEX "ContactMessage_createdAt_idx" ON "ContactMessage"("createdAt");

-- CreateIndex
CREATE INDEX "Change_at_idx" ON "Change"("at");

-- AddForeignKey
ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_therapistId_fkey" FOREIGN KEY ("therapistId") REFERENCES "Therapist"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Consultation" ADD CONSTRAINT "Consultation_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Course" ADD CONSTRAINT "Course_clientId_fkey" FOREIGN KEY ("clientId") REFERENCES "Client"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Course" ADD CONSTRAINT "Course_serviceId_fkey" FOREIGN KEY ("serviceId") REFERENCES "Service"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CourseVisit" ADD CONSTRAINT "CourseVisit_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CourseVisit" ADD CONSTRAINT "CourseVisit_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TreatmentNote" ADD CONSTRAINT "TreatmentNote_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_contactMessageId_fkey" FOREIGN KEY ("contactMessageId") REFERENCES "ContactMessage"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SecondFactor" ADD CONSTRAINT "SecondFactor_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

