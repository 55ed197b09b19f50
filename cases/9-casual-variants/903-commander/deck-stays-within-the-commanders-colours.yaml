format: 1
id: deck-stays-within-the-commanders-colours
title: Wort's deck may hold red, green and colourless cards, but not a hybrid card that is partly white
rules:
  2026-04: ["903.5c"]
examples: ["903.5c-1"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Wort, the Raidmother', commander: true}]
    library: [95 Mountain, Shock, Grizzly Bears, Scab-Clan Mauler, Ornithopter]
  - name: Bianca
    command: [{card: 'Wort, the Raidmother', commander: true}]
    library: [98 Mountain, Boros Recruit]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
