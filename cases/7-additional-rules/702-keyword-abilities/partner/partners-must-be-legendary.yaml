format: 1
id: partners-must-be-legendary
title: Two cards with "partner with" each other can be commanders only if they are legendary
rules:
  2026-04: ["702.124j", "903.3"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: Amy Pond, commander: true}, {card: Rory Williams, commander: true}]
    library: [98 Mountain]
  - name: Bianca
    command: [{card: Ley Weaver, commander: true}, {card: Lore Weaver, commander: true}]
    library: [98 Forest]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
