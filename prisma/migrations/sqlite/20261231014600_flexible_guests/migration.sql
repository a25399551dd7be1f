-- AlterTable
ALTER TABLE "Booking" ADD COLUMN "isFlexible" BOOLEAN NOT NULL DEFAULT false;
