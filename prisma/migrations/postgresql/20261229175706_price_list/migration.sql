-- AlterTable
ALTER TABLE "Booking" ADD COLUMN     "arrivedAt" TIMESTAMP(3),
ADD COLUMN     "seriesId" INTEGER;

-- AlterTable
ALTER TABLE "BookingLine" ADD COLUMN     "agreedDuration" INTEGER,
ADD COLUMN     "agreedPriceMills" INTEGER,
ADD COLUMN     "combinationGroup" INTEGER,
ADD COLUMN     "combinationId" INTEGER,
ADD COLUMN     "combinationMinutes" INTEGER,
ADD COLUMN     "combinationShareMills" INTEGER,
ADD COLUMN     "endedAfter" INTEGER,
ADD COLUMN     "isPrepaid" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "joinsPrevious" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "listCleanupMinutes" INTEGER,
ADD COLUMN     "listDuration" INTEGER,
ADD COLUMN     "priceKind" TEXT NOT NULL DEFAULT 'fixed',
ADD COLUMN     "processingAfter" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "processingMinutes" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Course" ADD COLUMN     "billing" TEXT NOT NULL DEFAULT 'per-visit',
ADD COLUMN     "extraServiceIds" JSONB,
ADD COLUMN     "usedVisits" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Service" ADD COLUMN     "addOnTo" JSONB,
ADD COLUMN     "displayOrder" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "heading" JSONB,
ADD COLUMN     "isBookableOnline" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "isLine" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "priceKind" TEXT NOT NULL DEFAULT 'fixed',
ADD COLUMN     "processingAfter" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "processingMinutes" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Combination" (
    "id" SERIAL NOT NULL,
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
    "archivedAt" TIMESTAMP(3),
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Combination_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Booking_seriesId_idx" ON "Booking"("seriesId");

