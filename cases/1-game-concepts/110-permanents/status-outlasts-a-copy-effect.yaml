format: 1
id: status-outlasts-a-copy-effect
title: A flipped Dimir Doppelganger stays flipped as a Runeclaw Bear, and then copies the flipped half of another flip card
rules:
  2026-04: ["110.5c"]
examples: ["110.5c-1"]
players:
  - name: Alex
    hand: [8 Plains]
    battlefield: [Dimir Doppelganger, 9 Island, 3 Swamp]
    graveyard: [Jushi Apprentice, Runeclaw Bear, Nezumi Shortfang]
  - name: Bianca
steps:
  - {activate: Dimir Doppelganger, by: Alex, targets: [Jushi Apprentice], pay: [2 Island, 1 Swamp]}
  - resolve: all
  - {activate: Dimir Doppelganger, by: Alex, ability: Draw a card, pay: [3 Island]}
  - resolve: all
  - expect: {cards: {Dimir Doppelganger: {flipped: true, name: Tomoya the Revealer}}}
  - {activate: Dimir Doppelganger, by: Alex, targets: [Runeclaw Bear], ability: Exile target, pay: [2 Island, 1 Swamp]}
  - resolve: all
  - expect: {cards: {Dimir Doppelganger: {flipped: true, name: Runeclaw Bear}}}
  - {activate: Dimir Doppelganger, by: Alex, targets: [Nezumi Shortfang], pay: [2 Island, 1 Swamp]}
  - resolve: all
  - expect: {cards: {Dimir Doppelganger: {name: Stabwhisker the Odious, power: 3}}}
