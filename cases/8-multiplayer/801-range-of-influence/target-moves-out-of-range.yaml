format: 1
id: target-moves-out-of-range
title: A spell whose only target has moved out of range does not resolve
rules:
  2014-07: ["801.4", "608.2b"]
  2026-04: ["801.4", "608.2b"]
notes: >-
  Carissa takes Rob's Bear in response. It is no longer a legal target for Alex, so he does not even
  draw the card from his second mode.
game: {range: 1}
players:
  - {name: Alex, hand: [Cryptic Command], battlefield: [4 Island]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Ray of Command], battlefield: [4 Island]}
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - cast: Cryptic Command
    by: Alex
    modes: [2, 4]
    targets: [Runeclaw Bear]
  - cast: Ray of Command
    by: Carissa
    targets: [Runeclaw Bear]
  - resolve: all
  - expect:
      players:
        Alex: {hand: 0, graveyard: [Cryptic Command]}
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Carissa}
    shows: ["801.4"]
