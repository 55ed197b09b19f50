format: 1
id: either-of-two-partner-abilities-will-do
title: A card with two partner abilities may be paired by either one
rules:
  2026-04: ["702.124g"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: Amy Pond, commander: true}, {card: The Ninth Doctor, commander: true}]
    library: [98 Mountain]
  - name: Bianca
    command: [{card: Rory Williams, commander: true}, {card: The Sixth Doctor, commander: true}]
    library: [98 Island]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
