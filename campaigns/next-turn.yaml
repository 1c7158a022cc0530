description: Next-turn prediction on synthetic people, with and without their history.
suites: [next-turn]
targets: [control:faithful]
