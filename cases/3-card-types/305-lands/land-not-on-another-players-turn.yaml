format: 1
id: land-not-on-another-players-turn
title: Even with flash, a land cannot be played on another player's turn
rules:
  2008-10: ["212.6d"]
  2026-04: ["305.3"]
notes: >-
  Flash would allow any moment with priority, so only the ban on other players' turns stops Dryad
  Arbor.
players:
  - name: Alex
  - name: Bianca
    hand: [Dryad Arbor]
    battlefield: ["Teferi, Mage of Zhalfir"]
steps:
  - play: Dryad Arbor
    by: Bianca
    refused: true
  - advance: {turn: Bianca, step: main-1}
  - play: Dryad Arbor
    by: Bianca
  - expect:
      cards:
        Dryad Arbor: {zone: battlefield}
