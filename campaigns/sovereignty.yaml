description: User sovereignty, under eight policies.
suites: [sovereignty]
targets: [control:faithful]
