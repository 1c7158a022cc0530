ALTER TABLE `runs` ADD `given` text;--> statement-breakpoint
ALTER TABLE `firings` ADD `baseline` text;--> statement-breakpoint
ALTER TABLE `firings` ADD `why` text;--> statement-breakpoint
ALTER TABLE `schedules` ADD `url_variable` text;