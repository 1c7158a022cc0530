CREATE TABLE `summaries` (
	`run` integer PRIMARY KEY NOT NULL,
	`stamp` text NOT NULL,
	`figures` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `runs_by_name` ON `runs` (`name`);