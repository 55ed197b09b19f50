format: 1
id: adventure-adds-to-colour-identity
title: A black creature with a red Adventure is legal under a black and red commander, and not under a black one
rules:
  2026-04: ["903.4e"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: Lady Orca, commander: true}]
    library: [98 Swamp, Callous Sell-Sword]
  - name: Bianca
    command: [{card: 'Maga, Traitor to Mortals', commander: true}]
    library: [98 Swamp, Callous Sell-Sword]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
