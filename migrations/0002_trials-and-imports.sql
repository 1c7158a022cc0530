CREATE TABLE `trials` (
	`key` integer PRIMARY KEY NOT NULL,
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`scorer` text NOT NULL,
	`spoil` text NOT NULL,
	`reply` text NOT NULL,
	`grade` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `trials_by_run` ON `trials` (`run`);--> statement-breakpoint
CREATE TABLE `imports` (
	`run` integer PRIMARY KEY NOT NULL,
	`bundle` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
