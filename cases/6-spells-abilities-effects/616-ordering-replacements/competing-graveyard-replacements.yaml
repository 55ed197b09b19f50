format: 1
id: competing-graveyard-replacements
title: Progenitus's controller chooses between its ability and Rest in Peace, and the other does nothing
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1", "616.1f"]
examples: [competing-graveyard-replacements-exile, competing-graveyard-replacements-shuffle]
notes: >-
  Progenitus's ability is not a self-replacement effect, which belongs to a resolving spell or
  ability, so it need not go first.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Progenitus]
    library: [10 Forest]
  - name: Bianca
    hand: [Wrath of God]
    battlefield: [Rest in Peace, 4 Plains]
steps:
  - cast: Wrath of God
    by: Bianca
branches:
  - name: exile
    steps:
      - resolve: all
        choices:
          - {by: Alex, first: Rest in Peace}
      - expect:
          players:
            Alex: {library: 10, shuffled: false}
          cards:
            Progenitus: {zone: exile}
  - name: shuffle
    steps:
      - resolve: all
        choices:
          - {by: Alex, first: Progenitus}
      - expect:
          players:
            Alex: {library: 11, shuffled: true}
          cards:
            Progenitus: {zone: library}
