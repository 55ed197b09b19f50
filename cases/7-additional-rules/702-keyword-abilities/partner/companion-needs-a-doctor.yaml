format: 1
id: companion-needs-a-doctor
title: Doctor's companion pairs only with a Time Lord Doctor
rules:
  2026-04: ["702.124m"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: Rose Tyler, commander: true}, {card: The Tenth Doctor, commander: true}]
    library: [98 Plains]
  - name: Bianca
    command: [{card: Rose Tyler, commander: true}, {card: "Isamaru, Hound of Konda", commander: true}]
    library: [98 Plains]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
