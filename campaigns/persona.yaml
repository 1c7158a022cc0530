description: Persona in action, on a survey, a chat, a web shop and an app.
suites: [persona]
arms: { profile: {} }
targets: [control:faithful]
