format: 1
id: suspending-costs-mana
title: A card is suspended only by paying its suspend cost
rules:
  2026-04: ["702.62a"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [Search for Tomorrow, Rift Sower]
  - name: Bianca
steps:
  - {special: Search for Tomorrow, by: Alex, using: suspend}
  - expect: {cards: {Search for Tomorrow: {zone: exile}, Forest: {tapped: true}}}
  - {special: Rift Sower, by: Alex, using: suspend, refused: true, no_control: The same cost was paid for the other card.}
