CREATE TABLE `pieces` (
	`key` integer PRIMARY KEY NOT NULL,
	`run` integer NOT NULL,
	`hash` text NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pieces_by_hash` ON `pieces` (`run`,`hash`);--> statement-breakpoint
CREATE TABLE `prompts` (
	`key` integer PRIMARY KEY NOT NULL,
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`pieces` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `prompts_by_condition` ON `prompts` (`run`,`condition`);