ALTER TABLE `alerts` ADD `problem` text;--> statement-breakpoint
ALTER TABLE `duties` ADD `ended` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `duties` ADD `attempts` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `duties` ADD `retry_at` integer;--> statement-breakpoint
UPDATE `duties` SET `ended` = true WHERE `run` IN (
	SELECT `key` FROM `runs` WHERE `owner_token` IS NULL AND `state` IN ('paused', 'incomplete', 'complete') AND `note` IS NOT 'The service stopped.'
);
