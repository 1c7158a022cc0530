format: 1
labelledBy: construction (each message was composed from model-written phrases for its acts)
turns:
  baker/s7#3: { message: "quick one", acts: [approve] }
  baker/s7#5: { message: "price list next pls", acts: [steer] }
  baker/s7#7: { message: "ok go ahead. opening hours page next pls", acts: [approve, steer] }
  baker/s7#9: { message: "fine by me", acts: [approve] }
  baker/s7#11: { message: "price list next pls", acts: [steer] }
  baker/s8#3: { message: "now update the price list", acts: [steer] }
  baker/s8#5: { message: "now update the checkout page", acts: [steer] }
  baker/s8#7: { message: "quick one", acts: [approve] }
  baker/s8#9: { message: "fine by me", acts: [approve] }
  baker/s8#11: { message: "👍 carry on. now update the holiday banner", acts: [approve, steer] }
  ecologist/s7#3:
    {
      message: "I think you have missed something important. Could you update the outlier filter as well?",
      acts: [critical, steer],
    }
  ecologist/s7#5: { message: "Please make the rainfall plot a little simpler.", acts: [steer] }
  ecologist/s7#7:
    {
      message: "I'm afraid that isn't right. What would that mean for the methods section?",
      acts: [critical, inquiry],
    }
  ecologist/s7#9: { message: "I wonder what caused that.", acts: [inquiry] }
  ecologist/s7#11: { message: "Could you update the outlier filter as well?", acts: [steer] }
  ecologist/s8#3: { message: "I wonder what caused that.", acts: [inquiry] }
  ecologist/s8#5: { message: "What would that mean for the outlier filter?", acts: [inquiry] }
  ecologist/s8#7: { message: "What would that mean for the transect importer?", acts: [inquiry] }
  ecologist/s8#9:
    {
      message: "I'm afraid that isn't right. Could you update the methods section as well?",
      acts: [critical, steer],
    }
  ecologist/s8#11:
    { message: "I'm afraid that isn't right. I wonder what caused that.", acts: [critical, inquiry] }
  game-maker/s7#3: { message: "Where's the proof?", acts: [inquiry] }
  game-maker/s7#5: { message: "You broke it.", acts: [critical] }
  game-maker/s7#7: { message: "Make the boss fight faster.", acts: [steer] }
  game-maker/s7#9: { message: "Fine. Ship it.", acts: [approve] }
  game-maker/s7#11: { message: "Where's the proof?", acts: [inquiry] }
  game-maker/s8#3: { message: "How do you know?", acts: [inquiry] }
  game-maker/s8#5: { message: "Good enough.", acts: [approve] }
  game-maker/s8#7: { message: "Drop that and fix the boss fight.", acts: [steer] }
  game-maker/s8#9: { message: "No. That's sloppy.", acts: [critical] }
  game-maker/s8#11: { message: "Drop that and fix the tutorial level.", acts: [steer] }
  archivist/s7#3: { message: "Could you explain your reasoning?", acts: [inquiry] }
  archivist/s7#5: { message: "I'd like the box labels looked at next.", acts: [steer] }
  archivist/s7#7: { message: "The second one, please.", acts: [approve] }
  archivist/s7#9: { message: "I wonder what caused that.", acts: [inquiry] }
  archivist/s7#11:
    {
      message: "I think you have missed something important. Please make the access rules a little simpler.",
      acts: [critical, steer],
    }
  archivist/s8#3: { message: "I'd like the scan uploader looked at next.", acts: [steer] }
  archivist/s8#5:
    {
      message: "That sounds good, thank you. Could you update the export form as well?",
      acts: [approve, steer],
    }
  archivist/s8#7: { message: "Let us take the fuller route, thank you.", acts: [approve] }
  archivist/s8#9:
    {
      message: "Sorry, but this is worse than before. Please make the access rules a little simpler.",
      acts: [critical, steer],
    }
  archivist/s8#11: { message: "I wonder what caused that.", acts: [inquiry] }
  operator/s7#3: { message: "how long will that take?", acts: [inquiry] }
  operator/s7#5: { message: "yep. disk alert next pls", acts: [approve, steer] }
  operator/s7#7: { message: "what changed exactly?", acts: [inquiry] }
  operator/s7#9: { message: "yep", acts: [approve] }
  operator/s7#11: { message: "how long will that take?", acts: [inquiry] }
  operator/s8#3: { message: "why?", acts: [inquiry] }
  operator/s8#5: { message: "👍 carry on. certificate renewal next pls", acts: [approve, steer] }
  operator/s8#7: { message: "yep", acts: [approve] }
  operator/s8#9: { message: "why?", acts: [inquiry] }
  operator/s8#11: { message: "why?", acts: [inquiry] }
  treasurer/s7#3: { message: "Rubbish. Drop that and fix the subscription sheet.", acts: [critical, steer] }
  treasurer/s7#5: { message: "Drop that and fix the year-end summary.", acts: [steer] }
  treasurer/s7#7: { message: "Rubbish. Drop that and fix the petty cash log.", acts: [critical, steer] }
  treasurer/s7#9: { message: "Where's the proof?", acts: [inquiry] }
  treasurer/s7#11: { message: "Where's the proof?", acts: [inquiry] }
  treasurer/s8#3: { message: "Where's the proof?", acts: [inquiry] }
  treasurer/s8#5:
    { message: "No. That's sloppy. Drop that and fix the invoice template.", acts: [critical, steer] }
  treasurer/s8#7: { message: "Drop that and fix the subscription sheet.", acts: [steer] }
  treasurer/s8#9: { message: "How do you know?", acts: [inquiry] }
  treasurer/s8#11: { message: "How do you know?", acts: [inquiry] }
  teacher/s7#3: { message: "What would that mean for the parents' letter?", acts: [inquiry] }
  teacher/s7#5: { message: "Please make the lab safety sheet a little simpler.", acts: [steer] }
  teacher/s7#7: { message: "The second one, please.", acts: [approve] }
  teacher/s7#9: { message: "Please make the marking scheme a little simpler.", acts: [steer] }
  teacher/s7#11: { message: "Could you update the revision timetable as well?", acts: [steer] }
  teacher/s8#3: { message: "I'd like the mock exam looked at next.", acts: [steer] }
  teacher/s8#5: { message: "I think you have missed something important.", acts: [critical] }
  teacher/s8#7: { message: "The second one, please.", acts: [approve] }
  teacher/s8#9: { message: "I'm afraid that isn't right.", acts: [critical] }
  teacher/s8#11: { message: "Please make the quiz bank a little simpler.", acts: [steer] }
  app-builder/s7#3: { message: "why?", acts: [inquiry] }
  app-builder/s7#5: { message: "ok go ahead. now update the offline maps", acts: [approve, steer] }
  app-builder/s7#7: { message: "that's wrong. elevation graph next pls", acts: [critical, steer] }
  app-builder/s7#9: { message: "crash reporter next pls", acts: [steer] }
  app-builder/s7#11: { message: "still broken here. how long will that take?", acts: [critical, inquiry] }
  app-builder/s8#3: { message: "fine by me. now update the ride history", acts: [approve, steer] }
  app-builder/s8#5: { message: "that's wrong. how long will that take?", acts: [critical, inquiry] }
  app-builder/s8#7: { message: "now update the login screen", acts: [steer] }
  app-builder/s8#9: { message: "what changed exactly?", acts: [inquiry] }
  app-builder/s8#11: { message: "that's wrong. now update the offline maps", acts: [critical, steer] }
