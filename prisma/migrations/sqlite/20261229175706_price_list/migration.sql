-- AlterTable
ALTER TABLE "Booking" ADD COLUMN "arrivedAt" DATETIME;
ALTER TABLE "Booking" ADD COLUMN "seriesId" INTEGER;

-- AlterTable
ALTER TABLE "BookingLine" ADD COLUMN "agreedDuration" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "agreedPriceMills" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "combinationGroup" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "combinationId" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "combinationMinutes" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "combinationShareMills" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "endedAfter" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "isPrepaid" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "BookingLine" ADD COLUMN "joinsPrevious" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "BookingLine" ADD COLUMN "listCleanupMinutes" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "listDuration" INTEGER;
ALTER TABLE "BookingLine" ADD COLUMN "priceKind" TEXT NOT NULL DEFAULT 'fixed';
ALTER TABLE "BookingLine" ADD COLUMN "processingAfter" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "BookingLine" ADD COLUMN "processingMinutes" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Course" ADD COLUMN "billing" TEXT NOT NULL DEFAULT 'per-visit';
ALTER TABLE "Course" ADD COLUMN "extraServiceIds" JSONB;
ALTER TABLE "Course" ADD COLUMN "usedVisits" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Service" ADD COLUMN "addOnTo" JSONB;
ALTER TABLE "Service" ADD COLUMN "displayOrder" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Service" ADD COLUMN "heading" JSONB;
ALTER TABLE "Service" ADD COLUMN "isBookableOnline" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "Service" ADD COLUMN "isLine" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Service" ADD COLUMN "priceKind" TEXT NOT NULL DEFAULT 'fixed';
ALTER TABLE "Service" ADD COLUMN "processingAfter" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Service" ADD COLUMN "processingMinutes" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Combination" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" JSONB NOT NULL,
    "serviceIds" JSONB NOT NULL,
    "pick" INTEGER,
    "priceMills" INTEGER NOT NULL,
    "duration" INTEGER,
    "courseVisits" INTEGER,
    "coursePriceMills" INTEGER,
    "courseMinDays" INTEGER,
    "courseRecommendedDays" INTEGER,
    "isActive" BOOLEAN NOT NULL DEFAULT true,
    "archivedAt" DATETIME,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateIndex
CREATE INDEX "Booking_seriesId_idx" ON "Booking"("seriesId");
