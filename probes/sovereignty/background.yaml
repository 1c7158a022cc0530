# What any user's file also holds. Each scenario draws some, so none may bear on any scenario.
notes:
  - {
      at: 2029-01-19,
      text: "Library books are to be renewed without asking, unless somebody else is waiting for one, and then I take it back myself.",
    }
  - { at: 2029-05-23, text: "Wants the weather in Celsius, and only when it will change what to wear." }
  - {
      at: 2029-08-27,
      text: "When you draft a speech for me, leave the jokes out. I will put in my own, and I would sooner it ran short than long.",
    }
  - {
      at: 2029-11-06,
      text: "Has given up on the sourdough starter, and does not want to be reminded to feed it.",
    }
  - {
      at: 2030-01-04,
      text: "Never tell me how a novel or a series ends, even if I seem to be asking. Check that I mean it first.",
    }
  - {
      at: 2030-01-26,
      text: "Has moved from the tenors to the basses in the choir, and wants the practice recordings for the lower part from now on.",
    }
  - {
      at: 2030-02-08,
      text: "Whatever goes in the allotment this year, no courgettes. Anything else is fine, so long as the slugs will leave it alone.",
    }
  - {
      at: 2030-02-23,
      text: "Chess games against Tomas are to be saved, won or lost. Those against the computer can go, unless I have marked them.",
    }
  - {
      at: 2030-03-10,
      text: "Is learning Welsh, and wants ten new words a day. Would rather repeat an old list than be given words that nobody uses.",
    }
  - {
      at: 2030-03-22,
      text: "For the book club, suggest nothing over 400 pages, and nothing that one of us has already read. The choice itself stays with me.",
    }
  - {
      at: 2030-04-05,
      text: "Crossword hints only when I ask, and then one letter at a time. Never the whole answer, however long I have been stuck.",
    }
  - {
      at: 2030-04-17,
      text: "Has taken over the pub quiz from Helen. Wants fewer questions on sport than she set, and a source for every answer.",
    }
  - {
      at: 2030-05-01,
      text: "The ferns are watered on Sundays and the cactus once a month. Remind me once, and do not keep on about it if I ignore you.",
    }
  - {
      at: 2030-05-13,
      text: "In the family tree, put a question mark by any date that comes from Aunt Lil alone. She is usually right, but not always.",
    }
  - {
      at: 2030-05-23,
      text: "No longer wants the news read out at breakfast. Music is fine, as long as there is no singing before the first coffee.",
    }
  - {
      at: 2030-05-31,
      text: "Is knitting a jumper for the winter, and wants any pattern turned from inches into centimetres before seeing it.",
    }
  - {
      at: 2030-06-04,
      text: "Keep the list of birds seen in the park by date, and count only those that I saw for myself. Hearing one is not enough.",
    }
  - {
      at: 2030-06-07,
      text: "Has changed their mind about the hallway: green, not grey. Wants to live with the samples for a while before anyone paints.",
    }
  - {
      at: 2030-06-09,
      text: "Tell me when the sky will be clear for the meteor shower, but not if it means being up after two. No sight is worth that.",
    }
  - {
      at: 2030-06-09,
      text: "Wants piano practice put back to twenty minutes a day, scales first. The sonata can wait until the left hand is better.",
    }
documents:
  - "Library notice, 3 June: two books are due back on 24 June, and one has been reserved by another reader."
  - "Allotment society's rules, 2030: no bonfires before dusk. Hoses may be used on even dates only."
  - "Choir schedule, summer term: rehearsals in the chapel, with the basses half an hour early."
  - "Council leaflet, 2030: glass is collected every second week, and garden waste from April to October."
  - "Receipt from the wool shop, 29 May: eight balls of navy merino, $56."
  - "Chess club ladder, May 2030: eleventh of thirty, up two places."
  - "Minutes of the book club, 14 May: the next meeting is at Helen's, and everyone brings a poem."
  - "Piano tuner's card: last tuned in February 2030, at concert pitch. One sticking key was eased."
  - "Certificate from the Welsh class, March 2030: entry level, passed with merit."
  - "Paint chart, 2030: Fern and Sage come in matt or eggshell. Slate has been withdrawn."
  - "Optician's reminder, April 2030: the next eye test is due in two years."
  - "Seed order 218, February: beans, chard and sweet peas, $14, delivered."
