# What fills a profile round the traits under test. Model-written, on subjects that no shipped scenario touches.
# A group is left out for a person who has a trait of one of its `families`.
scales:
  # The shipped traits are worded as the two ends of this scale, so they do not stand out.
  liking:
    - seeks this out, and picks it whenever there is a choice
    - likes this
    - has no feelings either way
    - is not keen on this
    - steers clear of this, without exception
  knowledge: [none, a few facts, what was taught at school, more than most people]
  language: [not a word, not at all, only a greeting, a few phrases]
  habit: [never, rarely, sometimes, usually, always]
groups:
  - label: Listening to
    scale: liking
    families: [music, culture]
    subjects: >-
      ska, bebop, bluegrass, baroque concertos, reggae, techno, flamenco, gospel, grunge, fado, disco, motown, klezmer,
      afrobeat, bossa nova, ragtime, punk, synth pop, plainchant, trip hop, zydeco, funk, tango, highlife, dubstep,
      string quartets, delta blues, calypso, qawwali, shoegaze, doo-wop, operetta, salsa, hip hop, polkas, lullabies
  - label: Reading
    scale: liking
    families: [reading, culture, technology]
    subjects: >-
      whodunits, sonnets, memoirs, satire, fables, haiku, spy thrillers, gothic novels, manga, essays, obituaries,
      fairy tales, epic poems, diaries, romances, myths, limericks, novellas, biographies, dystopias, ghost stories,
      editorials, horoscopes, dictionaries, family sagas, comic strips, book reviews, plays, proverbs, almanacs
  - label: Watching
    scale: liking
    families: [television, film, culture]
    subjects: >-
      westerns, sitcoms, film noir, silent comedies, soap operas, costume dramas, heist films, courtroom dramas, anime,
      musicals, biopics, police procedurals, sketch comedy, claymation, political debates, hospital dramas, sequels,
      subtitled films, zombie films, mockumentaries, melodramas, reruns, superhero films, war films, farces, trailers
  - label: Playing
    scale: liking
    families: [games]
    subjects: >-
      chess, draughts, backgammon, cribbage, dominoes, mahjong, rummy, whist, solitaire, canasta, ludo, sudoku,
      crosswords, anagrams, noughts and crosses, mancala, tiddlywinks, marbles, hangman, bingo, euchre, reversi, snap
  - label: Wearing
    scale: liking
    families: [clothes, shopping, appearance]
    subjects: >-
      navy, mustard, maroon, teal, beige, lilac, scarlet, charcoal, turquoise, khaki, tartan, stripes, polka dots,
      paisley, corduroy, denim, tweed, cardigans, waistcoats, berets, scarves, mittens, slippers, turtlenecks, braces
  - label: Looking at
    scale: liking
    families: [art, culture]
    subjects: >-
      cubist paintings, mosaics, woodcuts, tapestries, frescoes, etchings, pop art, calligraphy, collages, portraits,
      still lifes, graffiti, miniatures, art deco posters, abstract sculpture, caricatures, icons, pastels, origami,
      surrealist paintings, embroidery, heraldry, silhouettes, murals, lithographs, optical illusions
  - label: The smell of
    scale: liking
    families: [senses, health]
    subjects: >-
      lavender, sandalwood, jasmine, petrol, shoe polish, incense, roses, camphor, eucalyptus, talc, candle wax, ink,
      patchouli, lilies, honeysuckle, starch, violets, bergamot, hyacinths, geraniums
  - label: Knowledge of
    scale: knowledge
    families: [learning, expertise]
    subjects: >-
      algebra, geometry, statistics, logic, optics, magnetism, genetics, linguistics, ethics, rhetoric, grammar,
      etymology, sociology, archaeology, mineralogy, typography, cryptography, calculus, phonetics, metallurgy,
      ancient Egypt, the Aztecs, Byzantium, the Vikings, the Ming dynasty, the Ottomans, the Renaissance, the Incas,
      the Mughals, Mesopotamia, the Reformation, the Cold War, the Silk Road, the Celts, feudal Japan, Carthage,
      the Enlightenment, the Mali empire, the Tudors, the Phoenicians, flags, capital cities, Morse code, Roman numerals,
      the periodic table, constitutional law, trade unions, folklore, probability, set theory, semiotics, acoustics
  - label: Speaks
    scale: language
    families: [language]
    subjects: >-
      French, German, Spanish, Italian, Portuguese, Dutch, Swedish, Finnish, Polish, Czech, Hungarian, Greek, Turkish,
      Arabic, Hebrew, Persian, Hindi, Bengali, Tamil, Urdu, Mandarin, Cantonese, Japanese, Korean, Vietnamese, Tagalog,
      Malay, Swahili, Yoruba, Zulu, Amharic, Welsh, Irish, Basque, Catalan, Romanian, Ukrainian, Icelandic, Latvian,
      Esperanto, Quechua, Maori, Somali, Georgian, Armenian, Nepali, Danish, Estonian, Albanian, Maltese
  - label: Habit of
    scale: habit
    families: [habits]
    subjects: >-
      doodling in margins, humming, making the bed, ironing shirts, folding page corners, biting pencils, whistling,
      rolling up socks, keeping a diary, counting stairs, losing umbrellas, underlining in books, cracking knuckles,
      using semicolons, remembering birthdays, remembering dreams, skipping prefaces, double-knotting laces, fidgeting,
      alphabetising shelves, carrying a handkerchief, flossing, making puns, daydreaming, misplacing spectacles,
      drawing the curtains, tapping a foot, sleeping on one side, using a bookmark, spelling out numbers, sighing,
      polishing shoes, squeezing toothpaste from the middle, peeking at endings, rearranging drawers, sharpening pencils
  - label: Doodling
    scale: liking
    families: [art]
    subjects: >-
      spirals, cubes, arrows, faces, zigzags, daisies, initials, knots, crowns, hexagons, hearts, mazes, castles,
      moustaches, triangles, snowflakes, teapots, chequerboards
  - label: Writing with
    scale: liking
    families: [communication, habits]
    subjects: a fountain pen, a ballpoint, a pencil, a felt tip, chalk, crayons, a quill, capitals, italics, abbreviations
  - label: Decorating in
    scale: liking
    families: [money, shopping, home]
    subjects: >-
      ochre, indigo, magenta, ivory, crimson, slate grey, terracotta, mauve, aquamarine, amber, cobalt, russet, jade,
      burgundy, sepia, vermilion, taupe, emerald, cerise, pewter
  - label: Knowledge of the works of
    scale: knowledge
    families: [reading, learning, culture]
    subjects: >-
      Homer, Sappho, Dante, Chaucer, Cervantes, Voltaire, Austen, Dickens, Tolstoy, Ibsen, Kafka, Woolf, Borges, Achebe,
      Tagore, Basho, Rumi, Neruda, Plato, Kant, Confucius, Spinoza, Bach, Mozart, Chopin, Verdi, Rembrandt, Goya,
      Vermeer, Hokusai, Kahlo, Matisse, Goethe, Proust, Chekhov, Sibelius, Debussy, Euclid, Ovid, Moliere
