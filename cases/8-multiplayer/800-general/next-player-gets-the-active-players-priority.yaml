format: 1
id: next-player-gets-the-active-players-priority
title: Priority that would go to an active player who has left goes to the next player
rules:
  2014-07: ["800.4h"]
  2026-04: ["800.4j"]
notes: >-
  Bianca gets it after a spell resolves and as a step begins. Once she and Carissa have passed, the
  spell resolves or the step ends, with no pass from Alex.
game: {step: main-2}
players:
  - name: Alex
  - name: Bianca
  - {name: Carissa, hand: [Shock], battlefield: [Mountain]}
steps:
  - concede: Alex
  - cast: Shock
    by: Carissa
    targets: [Bianca]
  - pass: Carissa
  - pass: Bianca
  - expect:
      game: {step: main-2, stack: 0, priority: Bianca}
      players:
        Bianca: {life: 18}
  - pass: Bianca
  - pass: Carissa
  - expect:
      game: {turn: Alex, step: end, priority: Bianca}
