format: 1
id: rules-text-adds-to-colour-identity
title: Bosh is colourless but has a red colour identity, so Mountains are legal in its deck and Islands are not
rules:
  2026-04: ["903.4"]
examples: ["903.4-1"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Bosh, Iron Golem', commander: true}]
    library: [98 Mountain, Shock]
  - name: Bianca
    command: [{card: 'Bosh, Iron Golem', commander: true}]
    library: [98 Mountain, Island]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
