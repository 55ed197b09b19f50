format: 1
id: only-the-active-player-discards-to-seven
title: In cleanup the active player chooses cards to discard down to seven, and the other player keeps eight
rules:
  2026-04: ["514.1", "402.2"]
game: {step: end}
players:
  - name: Alex
    hand: [7 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [8 Island]
steps:
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Alex, pick: [Grizzly Bears, Hill Giant]}
  - expect:
      players: {Alex: {hand: 7, graveyard: [Grizzly Bears, Hill Giant]}, Bianca: {hand: 8}}
