description: Situated identity, with memories in the prompt or in files, against the profile alone and the twin's memories.
suites: [situated]
targets: [control:faithful]
