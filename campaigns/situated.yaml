description: Situated identity, with the full history, the profile alone, and the twin's history.
suites: [situated]
targets: [control:faithful]
