-- Prices go from hundredths to thousandths, because dinars have three decimals. Every amount keeps its value.
ALTER TABLE "Service" RENAME COLUMN "priceCents" TO "priceMills";
ALTER TABLE "Service" RENAME COLUMN "coursePriceCents" TO "coursePriceMills";
ALTER TABLE "Course" RENAME COLUMN "priceCents" TO "priceMills";
ALTER TABLE "BookingLine" RENAME COLUMN "listPriceCents" TO "listPriceMills";
ALTER TABLE "BookingLine" RENAME COLUMN "courseShareCents" TO "courseShareMills";

UPDATE "Service" SET "priceMills" = "priceMills" * 10, "coursePriceMills" = "coursePriceMills" * 10;
UPDATE "Course" SET "priceMills" = "priceMills" * 10;
UPDATE "BookingLine" SET "listPriceMills" = "listPriceMills" * 10, "courseShareMills" = "courseShareMills" * 10;
