format: 1
id: legendary-vehicle-can-be-a-commander
title: A legendary Vehicle can be a commander, and a legendary artifact of another kind can't
rules:
  2026-04: ["903.3"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: Parhelion II, commander: true}]
    library: [99 Plains]
  - name: Bianca
    command: [{card: The Book of Exalted Deeds, commander: true}]
    library: [99 Plains]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
